package dev.turnpost.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import generated.client.ApiClient;
import generated.client.ApiException;
import generated.client.api.CopiesApi;
import generated.client.api.GamesApi;
import generated.client.api.LobbyApi;
import generated.client.api.NoticesApi;
import generated.client.api.PlayApi;
import generated.client.api.PlayersApi;
import generated.client.api.WatchApi;
import generated.client.model.ClockTerms;
import generated.client.model.NewMatch;
import generated.client.model.Problem;
import generated.client.model.SignUp;
import generated.client.model.Status;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The build makes the client from the first release's document, with the stock Java generator of OpenAPI Generator. */
@QuarkusTest
class GeneratedClientTest {
    private static ApiClient anonymous() {
        var client = new ApiClient();
        client.updateBaseUri("http://localhost:" + RestAssured.port);
        return client;
    }

    private static ApiClient player() throws ApiException {
        var token = new PlayersApi(anonymous())
                .signUp(new SignUp().name(Client.freshName()).password(Client.PASSWORD))
                .getToken();
        return anonymous().setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
    }

    @Test
    void itPlaysAWholeMatch() throws Exception {
        var players = List.of(player(), player());
        assertThat(new GamesApi(anonymous())
                        .getGame("adjacent-lands")
                        .getSchemas()
                        .getOptions())
                .containsKey("properties");
        var wanted = new NewMatch()
                .game("adjacent-lands")
                .seats(List.of("me", "open"))
                .options(Map.of("turnLimit", 3))
                .clock(new ClockTerms().perTurn("P1D"));
        var id = new LobbyApi(players.get(0)).createMatch(wanted, "once").getId();
        var match = new LobbyApi(players.get(1)).joinMatch(id, null);
        assertThat(match.getSeats().get(0).getDeadline()).isAfter(match.getCreatedAt());

        var refusal = catchThrowableOfType(
                ApiException.class, () -> new PlayApi(players.get(0)).submitTurn(id, "pass", null, null));
        assertThat(anonymous()
                        .getObjectMapper()
                        .readValue(refusal.getResponseBody(), Problem.class)
                        .getCode())
                .isEqualTo("illegal-command");

        for (int turn = 0; match.getStatus() == Status.RUNNING; turn++) {
            var mover = players.get(turn % 2);
            assertThat(new NoticesApi(mover).listInbox(null, null, null).getItems())
                    .hasSize(1);
            var legal = new PlayApi(mover).listLegalCommands(id);
            match = new PlayApi(mover)
                    .submitTurn(id, legal.getItems().get(0).getText(), legal.getVersion(), "turn " + turn)
                    .getMatch();
        }

        assertThat(match.getResult().getOutcome().getValue()).isEqualTo("draw");
        var watch = new WatchApi(anonymous());
        assertThat(watch.listLog(id, 3, null, null, null, null).getItems())
                .hasSize(6)
                .allSatisfy(
                        entry -> assertThat(entry.getEvents().get(0).getText()).endsWith("."));
        assertThat(watch.getBoardText(id, null, 4)).contains("Adjacent Lands");
        var copies = new CopiesApi(players.get(0));
        assertThat(copies.importMatch(copies.exportMatch(id)).getView()).isEqualTo(match.getView());
    }
}
