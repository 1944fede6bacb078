import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plays a game alone with Java's default client, and prints the room's id. */
public class PlayGame {
    static final HttpClient client = HttpClient.newHttpClient();
    static String token = "";

    public static void main(String[] arguments) throws Exception {
        String api = arguments[0];
        token = field(post(api + "/v1/players", "{}"), "token");
        String plan = "{'variant': 'yatzy', 'seats': [{'kind': 'player'}], 'auto_start': true}";
        String id = field(post(api + "/v1/rooms", plan), "id");
        String room = api + "/v1/rooms/" + id;
        for (int turn = 0; turn < 15; turn++) {
            post(room + "/roll", "");
            String box = field(post(room + "/roll", "{'held': [0, 1]}"), "category");
            post(room + "/score", "{'category': '" + box + "'}");
        }
        post(room + "/rematch", "{'agree': false}");
        System.out.print(id);
    }

    static String post(String url, String body) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url))
            .header("Authorization", "Bearer " + token)
            .POST(HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')))
            .build();
        HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() >= 300) throw new IllegalStateException(response.body());
        return response.body();
    }

    static String field(String json, String name) {
        Matcher matcher = Pattern.compile("\"" + name + "\":\"([^\"]*)").matcher(json);
        if (!matcher.find()) throw new IllegalStateException(json);
        return matcher.group(1);
    }
}
