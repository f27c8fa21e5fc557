package dev.turnpost.api.parts;

import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.refused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.api.Client;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.config.DecoderConfig;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
class IncludeTest {
    private static final String ALL = "?include=legal,log,board";

    @Test
    void theMatchTheInboxAndTheAnswerToATurnCarryWhatTheSeparateRoutesGive() {
        var ada = Client.player();
        var bo = Client.player();
        var match = ada.start("adjacent-lands", bo);
        ada.play(match, "place-peasant d1");
        var answer = ok(200, bo.post(match + "/commands" + ALL + "&seen=4", "place-peasant d8"));
        assertSameParts(answer, bo, match, 4);
        assertSameParts(ada.read(match + ALL), ada, match, 3);
        assertSameParts(ada.read(match + "?include=BOARD,%20log&include=legal&after=1"), ada, match, 1);
        var waiting = ada.read("/me/inbox" + ALL).setRootPath("items[0]");
        assertSameParts(waiting, ada, match, 3);
        assertThat(waiting.getMap("match")).isEqualTo(ada.read(match).getMap(""));
        assertThat(ada.read(match).getMap("")).doesNotContainKeys("legal", "log", "board");
        assertThat(ada.read(match + "?include=log").getMap("")).doesNotContainKeys("legal", "board");
    }

    private static void assertSameParts(JsonPath answer, Client reader, String match, int after) {
        assertThat(answer.getMap("legal"))
                .isEqualTo(reader.read(match + "/legal").getMap(""));
        assertThat(answer.getMap("log"))
                .isEqualTo(reader.read(match + "/log?after=" + after).getMap(""));
        assertThat(answer.getString("board.text"))
                .isEqualTo(reader.get(match + "/board.txt").asString());
        assertThat(answer.getString("board.svg"))
                .isEqualTo(new String(reader.get(match + "/board.svg").asByteArray(), UTF_8));
    }

    @Test
    void thePartsAreOfTheAnswersVersionEvenWhenTheMatchHasMovedOn() {
        var ada = Client.player();
        var bo = Client.player();
        var match = ada.start("adjacent-lands", bo);
        var first = ok(200, ada.postOnce("key", match + "/commands" + ALL, "place-peasant d1"))
                .getMap("");
        bo.play(match, "place-peasant d8");
        assertThat(ok(200, ada.postOnce("key", match + "/commands" + ALL, "place-peasant d1"))
                        .getMap(""))
                .isEqualTo(first);
        var past = ada.read(match + ALL + "&at=3");
        assertThat(past.getList("log.items.version")).containsExactly(1, 2, 3);
        assertThat(past.getInt("legal.version")).isEqualTo(3);
        assertThat(past.getString("board.text")).contains("version 3");
    }

    @Test
    void aWrongPartIsNamedAndNothingIsPlayed() {
        var ada = Client.player();
        var match = ada.start("adjacent-lands", Client.player());
        assertThat(refused(400, "malformed", ada.post(match + "/commands?include=legl", "place-peasant d1"))
                        .getString("detail"))
                .contains("include", "legal");
        assertThat(ada.version(match)).isEqualTo(3);
        refused(400, "malformed", ada.get(match + "?include=legal&at=3&step=1"));
    }

    @Test
    void anInviteCodeShowsNoLog() {
        var ada = Client.player();
        var match = ada.create("adjacent-lands", List.of("me", "open"), Map.of("visibility", "private"));
        var query = ALL + "&invite=" + ada.read(match).getString("invite");
        assertThat(Client.player().read(match + query).getMap(""))
                .containsKey("board")
                .doesNotContainKey("log");
        assertThat(ada.read(match + query).getMap("")).containsKey("log");
    }

    @Test
    void jsonAndPicturesAreCompressedForThoseWhoAskAndStreamsAreNot() {
        var ada = Client.player();
        var match = ada.start("adjacent-lands", Client.player());
        ok(200, ada.post(match + "/resign"));
        for (var path : List.of(match, match + "/board.svg", match + "/log", match + "/export", "/games/tea-wars")) {
            var answer = ada.get(path);
            assertThat(answer.header("Content-Encoding")).as(path).isEqualTo("gzip");
            assertThat(answer.header("Vary")).contains("Accept-Encoding");
        }
        assertThat(RestAssured.get("/q/openapi").header("Content-Encoding")).isEqualTo("gzip");
        assertThat(ada.get(match + "/stream").header("Content-Encoding")).isNull();
        assertThat(ada.get(match + "/board.png").header("Content-Encoding")).isNull();
        var plain =
                RestAssured.config().decoderConfig(DecoderConfig.decoderConfig().noContentDecoders());
        assertThat(ada.request().config(plain).get(match).header("Content-Encoding"))
                .isNull();
    }
}
