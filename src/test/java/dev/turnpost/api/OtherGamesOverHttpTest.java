package dev.turnpost.api;

import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.player;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnpost.games.Xml;
import io.quarkus.test.junit.QuarkusTest;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OtherGamesOverHttpTest {
    @Test
    void heroesOfCodeIsWonWithAPreviewForEachMarchAndABatchForEachBattle() throws IOException {
        var line = new ObjectMapper()
                .readTree(new File("src/test/resources/matches/heroes-of-code-valley-win.json"))
                .get("entries");
        var commands = line.findValuesAsText("text").subList(2, line.size());
        var ada = player();
        var match = ada.create("heroes-of-code", "me");
        for (var rest = commands; !rest.isEmpty(); ) {
            var march = rest.get(0);
            var preview = ok(200, ada.post(match + "/preview", march));
            assertThat(preview.getList("entries[0].events[0].route")).isNotEmpty();
            var picture = ada.post(match + "/preview/board.svg", march).asString();
            assertThat(Xml.ids(picture)).contains("route");
            assertThat(ada.post(match + "/preview/board.txt", march).asString())
                    .contains("version " + preview.getInt("match.version"));

            assertThat(ada.play(match, march).getList("entries[0].events"))
                    .isEqualTo(preview.getList("entries[0].events"));
            assertThat(ada.get(match + "/board.svg").asString()).isEqualTo(picture);
            var battle = rest.stream()
                    .skip(1)
                    .takeWhile(command -> !command.startsWith("move-army"))
                    .toList();
            if (!battle.isEmpty()) {
                assertThat(ada.play(match, battle).getList("entries")).hasSameSizeAs(battle);
            }
            rest = rest.subList(1 + battle.size(), rest.size());
        }
        assertThat(ada.read(match).getString("result.outcome")).isEqualTo("win");
    }

    @Test
    void aCommandThatTheServerHasJustMadeIsSkippedOnceAndNotRefused() {
        var ada = player();
        var setup = Map.of(
                "pillars",
                        List.of(
                                Map.of("seat", 1, "kind", "warrior", "cell", "a1"),
                                Map.of("seat", 2, "kind", "warrior", "cell", "t14")),
                "necromancers", List.of(Map.of("seat", 2, "kind", "knight", "cell", "t1")),
                "stocks", List.of(Map.of("metal", 60), Map.of()));
        var match = ada.create("necromancers", List.of("me", "open"), Map.of("options", Map.of("setup", setup)));
        ok(200, player().post(match + "/join"));
        // After the pillar, ending the turn is all that is left.
        assertThat(refused(409, "not-your-turn", ada.post(match + "/commands", "build archer b2; end-turn; end-turn"))
                        .getInt("index"))
                .isEqualTo(2);
        refused(409, "not-your-turn", ada.post(match + "/commands", "build archer b2; move warrior c3"));
        for (var route : List.of("/preview", "/commands", "/commands")) {
            var answer = ok(200, ada.postOnce("k", match + route, "build archer b2; end-turn"));
            assertThat(answer.getList("entries.text")).containsExactly("build archer b2");
            assertThat(answer.getList("unplayed")).isEmpty();
        }
    }

    @Test
    void necromancersTakesAWholeTurnAsOneBatchAndIsPlayedToItsEndAgainstABot() {
        var ada = player();
        var setup = """
                {"pillars": [{"seat": 1, "kind": "warrior", "cell": "a1"}, {"seat": 2, "kind": "warrior", "cell": "t14"}],
                 "necromancers": [{"seat": 2, "kind": "knight", "cell": "t1"}],
                 "piles": [{"cell": "k7", "resource": "bones", "amount": 10}], "stocks": [{"metal": 60, "bones": 50}, {}]}""";
        var created = ada.post(
                "/matches",
                "{\"game\": \"necromancers\", \"seats\": [\"me\", \"bot:random\"], \"options\": {\"turnLimit\": 3, \"setup\": "
                        + setup + "}}");
        var match = "/matches/" + ok(201, created).getString("id");
        for (var turn : List.of(
                "build archer b2; raise archer c3; strengthen archer 20; move archer e5",
                "move archer g7",
                "end-turn")) {
            await().until(() -> ada.listed("/me/inbox").contains(match));
            assertThat(ada.play(match, turn).getList("unplayed")).isEmpty();
        }
        await().until(() -> ada.read(match).getString("status").equals("finished"));
        assertThat(ada.read(match).getMap("result"))
                .containsEntry("winners", List.of(1))
                .containsEntry("scores", List.of(2500, 1300));
    }
}
