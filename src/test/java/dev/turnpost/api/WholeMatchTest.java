package dev.turnpost.api;

import static dev.turnpost.api.Client.anonymous;
import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.player;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.turnpost.Suite;
import dev.turnpost.rules.Sha256;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
class WholeMatchTest {
    private static final List<String> MOVES = List.of(
            "place-peasant d1 e2", "place-peasant d8 f8",
            "place-peasant e3 f1", "place-peasant e8",
            "place-warrior e4", "place-priest d7",
            "move e4 e6", "move d7 e7 e6",
            "place-warrior e4", "place-peasant c7",
            "move e4 e6", "place-peasant g7",
            "move e6 e8", "move d8 d7",
            "move e8 e9", "move d7 d6");

    @Test
    @Tag(Suite.LONG)
    void twoPeoplePlayToTheEndAndEveryVersionReadsBackAsItWasSeen() {
        var ada = player();
        var bo = player();
        var readers = List.of(ada, bo, anonymous());
        var seen = new LinkedHashMap<Integer, List<String>>();
        var match = ada.create("adjacent-lands", "me", "open");
        seen.put(1, look(readers, match, ""));
        ok(200, bo.post(match + "/join"));
        seen.put(3, look(readers, match, ""));
        var entries = new ArrayList<Object>();
        for (int i = 0; i < MOVES.size(); i++) {
            var mover = readers.get(i % 2);
            assertThat(mover.listed("/me/inbox")).containsExactly(match);
            var legal = mover.read(match + "/legal");
            assertThat(readers.get(1 - i % 2).read(match + "/legal").getList("items"))
                    .isEmpty();
            var answer = ok(200, mover.post(match + "/commands?seen=" + legal.getInt("version"), MOVES.get(i)));
            assertThat(answer.getMap("match")).isEqualTo(mover.read(match).getMap(""));
            entries.addAll(answer.getList("entries"));
            seen.put(answer.getInt("match.version"), look(readers, match, ""));
        }

        var end = anonymous().read(match);
        assertThat(end.getString("status")).isEqualTo("finished");
        assertThat(end.getMap("result")).containsEntry("outcome", "win").containsEntry("winners", List.of(1));
        assertThat(end.getString("view.rows[4]")).isEqualTo("CPP.....W");
        assertThat(Sha256.hex(HexFormat.of().parseHex(end.getString("seed")))).isEqualTo(end.getString("seedHash"));
        assertThat(ada.read(match + "/log?after=3").getList("items")).isEqualTo(entries);
        seen.forEach((version, then) ->
                assertThat(look(readers, match, "?at=" + version)).isEqualTo(then));
        assertThat(String.join("", seen.get(end.getInt("version") - 1))
                        + ada.get(match + "/log").asString())
                .doesNotContain(end.getString("seed"));
        refused(404, "not-found", ada.get(match + "?at=" + (end.getInt("version") + 1)));
        refused(409, "match-not-running", ada.post(match + "/commands", "pass"));
    }

    private static List<String> look(List<Client> readers, String match, String query) {
        return readers.stream()
                .flatMap(reader -> Stream.of("", "/board.txt", "/board.svg")
                        .map(route -> reader.get(match + route + query)
                                .then()
                                .statusCode(200)
                                .extract()
                                .asString()))
                .toList();
    }

    @Test
    void onePersonPlaysABotToTheEnd() {
        var ada = player();
        var match =
                ada.create("adjacent-lands", List.of("bot:random", "me"), Map.of("options", Map.of("turnLimit", 3)));
        for (int turn = 0; turn < 3; turn++) {
            await().until(() -> ada.listed("/me/inbox").contains(match));
            ada.play(match, ada.read(match + "/legal").getMap("items[0].command"));
        }
        assertThat(ada.read(match).getString("result.outcome")).isEqualTo("draw");
        assertThat(ada.read(match + "/log?after=2").getList("items.by"))
                .containsExactly("bot", "player", "bot", "player", "bot", "player");
    }

    @Test
    void theLogIsPaged() {
        var ada = player();
        var match = ada.create("high-card", "me");
        ada.play(match, "raise; raise; stand");
        var first = ada.read(match + "/log?after=1&limit=2");
        assertThat(first.getList("items.version")).containsExactly(2, 3);
        var second = ada.read(match + "/log?after=1&limit=2&cursor=" + first.getString("next"));
        assertThat(second.getList("items.version")).containsExactly(4, 5);
        assertThat(second.getString("next")).isNull();
        assertThat(ada.read(match + "/log?after=2147483647").getList("items")).isEmpty();
    }

    @Test
    void anETagIsPerViewerAndPerVersion() {
        var ada = player();
        var match = ada.start("adjacent-lands", player());
        var response = ada.get(match);
        var tag = response.header("ETag");
        assertThat(response.header("Vary")).isEqualTo("Authorization, Accept-Encoding");
        assertThat(ada.request()
                        .header("If-None-Match", "\"x\", W/" + tag)
                        .get(match)
                        .statusCode())
                .isEqualTo(304);
        assertThat(anonymous().request().header("If-None-Match", tag).get(match).statusCode())
                .isEqualTo(200);
        ada.play(match, "place-peasant d1");
        assertThat(ada.request().header("If-None-Match", tag).get(match).statusCode())
                .isEqualTo(200);
    }
}
