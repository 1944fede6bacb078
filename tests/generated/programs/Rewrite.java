import java.util.Scanner;
import org.openapitools.client.ApiClient;

/** Parses each line's JSON into the class that the line names, and prints it as JSON again. */
public class Rewrite {
    public static void main(String[] arguments) throws Exception {
        var json = new ApiClient().getObjectMapper();
        for (var lines = new Scanner(System.in); lines.hasNextLine(); ) {
            var parts = lines.nextLine().split(" ", 2);
            var model = Class.forName("org.openapitools.client.model." + parts[0]);
            System.out.write(json.writeValueAsBytes(json.readValue(parts[1], model)));
            System.out.println();
        }
    }
}
