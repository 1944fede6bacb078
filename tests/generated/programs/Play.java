import java.util.List;
import java.util.Map;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.*;
import org.openapitools.client.model.*;

/** Plays a round of Yahtzee against the computer, and prints what it read: Play SERVICE_URL */
public class Play {
    public static void main(String[] arguments) throws Exception {
        var client = new ApiClient();
        client.updateBaseUri(arguments[0]);
        var newPlayer = PlayersApi.APICreatePlayerRequest.newBuilder().build();
        var token = new PlayersApi(client).createPlayer(newPlayer).getToken();
        client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
        var rooms = new RoomsApi(client);
        var moves = new MovesApi(client);
        var advice = new AdviceApi(client);

        var plan = new CreateRoomRequest()
            .variant("yahtzee")
            .seats(List.of(new SeatPlan().kind("player"), new SeatPlan().kind("computer")))
            .options(Map.of("joker", "free"))
            .autoStart(true)
            .computerDelayMs(0);
        var create = RoomsApi.APICreateRoomRequest.newBuilder().createRoomRequest(plan);
        var room = rooms.createRoom(create.build()).getRoom();
        var id = room.getId();
        var roll = MovesApi.APIRollRequest.newBuilder().roomId(id).build();

        Advice hint = null;
        while (room.getStatus() == Status.PLAYING) {
            var turn = room.getTurn();
            if (turn.getSeat() != 0) {
                var waiting = RoomsApi.APIGetRoomRequest.newBuilder().roomId(id);
                room = rooms.getRoom(waiting.until("turn").waitSeconds(20).build());
            } else if (turn.getDice() == null) {
                room = moves.roll(roll);
            } else if (hint == null) {
                hint = advice.getHint(AdviceApi.APIGetHintRequest.newBuilder().roomId(id).build());
                var keep = new RollRequest().held(List.of(0, 1));
                var again = MovesApi.APIRollRequest.newBuilder().roomId(id).rollRequest(keep);
                room = moves.roll(again.build());
            } else {
                var box = new ScoreRequest().category(turn.getChoices().get(0).getCategory());
                var score = MovesApi.APIScoreRequest.newBuilder().roomId(id).scoreRequest(box);
                room = moves.score(score.build());
            }
        }

        var json = client.getObjectMapper();
        Problem problem = null;
        try {
            moves.roll(roll);
        } catch (ApiException refusal) {
            problem = json.readValue(refusal.getResponseBody(), Problem.class);
        }
        var log = EventsApi.APIListEventsRequest.newBuilder().roomId(id);
        var review = AdviceApi.APIReviewRoundRequest.newBuilder().roomId(id).round(1);
        json.writeValue(System.out, Map.of(
            "room", rooms.getRoom(RoomsApi.APIGetRoomRequest.newBuilder().roomId(id).build()),
            "log", new EventsApi(client).listEvents(log.build()),
            "hint", hint,
            "review", advice.reviewRound(review.build()),
            "problem", problem));
    }
}
