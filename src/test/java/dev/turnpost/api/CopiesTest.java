package dev.turnpost.api;

import static dev.turnpost.api.Client.anonymous;
import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.player;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnpost.Suite;
import dev.turnpost.exports.Fixtures;
import dev.turnpost.games.highcard.HighCard;
import dev.turnpost.match.TestMatch;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@QuarkusTest
class CopiesTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Client ada;
    private Client bo;

    @BeforeEach
    void signUp() {
        ada = player();
        bo = player();
    }

    @ParameterizedTest
    @MethodSource("dev.turnpost.exports.Fixtures#files")
    @Tag(Suite.LONG)
    void aFixtureImportsShowsItsViewsExportsAsItWasAndForks(Path file) throws IOException {
        var text = Files.readString(file);
        var imported = ok(201, ada.post("/imports", text));
        var match = "/matches/" + imported.getString("id");

        assertThat(imported.getMap(""))
                .containsAllEntriesOf(Map.of(
                        "status",
                        "finished",
                        "visibility",
                        "private",
                        "rated",
                        false,
                        "host",
                        ada.name(),
                        "ratings",
                        List.of()));
        assertThat(imported.getList("seats.player")).containsOnlyNulls();
        assertThat(imported.getString("seats[0].label")).isEqualTo("one");
        refused(404, "not-found", bo.get(match));
        var views = JSON.readTree(Fixtures.viewsOf(file).toFile());
        for (var version : views.properties()) {
            var view = JSON.readTree(
                            ada.get(match + "?as=1&at=" + version.getKey()).asString())
                    .get("view");
            Fixtures.assertHolds(view, version.getValue().get("1"), version.getKey());
        }
        var again = JSON.readTree(ada.get(match + "/export").asString());
        assertThat(again.get("seats")).isEqualTo(JSON.readTree(text).get("seats"));
        assertThat(ok(201, bo.post("/imports", again)).getInt("version")).isEqualTo(imported.getInt("version"));

        int at = Integer.parseInt(List.copyOf(views.properties()).get(1).getKey());
        var seats =
                Lists.map(Seat.all(imported.getList("seats").size()), seat -> seat.number() == 1 ? "me" : "bot:random");
        var forked = ok(201, ada.post(match + "/forks", Map.of("at", at, "seats", seats)));
        Fixtures.assertHolds(
                JSON.valueToTree(forked.getMap("view")), views.get("" + at).get("1"), "fork");
        assertThat(forked.getString("seedHash")).isNotEqualTo(imported.getString("seedHash"));
        assertThat(forked.getString("visibility")).isEqualTo("private");
        var fork = "/matches/" + forked.getString("id");
        await().until(() -> !ada.read(fork + "/legal").getList("items").isEmpty());
        ada.play(fork, ada.read(fork + "/legal").getString("items[0].text"));
        ada.post(fork + "/resign");
        ok(201, bo.post("/imports", ada.get(fork + "/export").asString()));
        assertThat(ada.read("/players/" + ada.name()).getList("games")).isEmpty();
    }

    @Test
    void aMatchGivesUpItsSecretsOnlyWhenItIsOver() {
        var match = ada.start("high-card", bo);
        var card = bo.read(match).getString("view.hands[1].card");
        var fork = Map.of("at", 3, "seats", List.of("me", "@" + bo.name()));
        Stream.of("/export", "?as=2", "?as=2&at=3", "/board.txt?as=2", "/board.svg?as=2", "/log?as=2")
                .forEach(path -> refused(409, "match-not-finished", ada.get(match + path)));
        refused(409, "match-not-finished", ada.post(match + "/forks", fork));

        ok(200, bo.post(match + "/resign"));

        Stream.of("/export", "?as=2", "/board.txt?as=2&at=3", "/log?as=2")
                .forEach(path ->
                        assertThat(anonymous().get(match + path).asString()).contains(card));
        assertThat(ada.get(match).asString()).doesNotContain(card);
        refused(400, "malformed", ada.get(match + "?as=3"));
        var forked = "/matches/" + ok(201, ada.post(match + "/forks", fork)).getString("id");
        refused(409, "too-few-players", ada.post(forked + "/start"));
        var joined = ok(200, bo.post(forked + "/join"));
        assertThat(joined.getString("view.hands[1].card")).isEqualTo(card);
        assertThat(joined.getBoolean("rated")).isFalse();
        assertThat(joined.getInt("forkedFrom.version")).isEqualTo(3);
    }

    @Test
    void aRunningMatchWithoutSecretsForksFromAnyVersion() {
        var match = ada.start("adjacent-lands", bo);
        ada.play(match, "place-peasant d1");
        var stranger = player();

        for (int at : List.of(1, 3, 4)) {
            var fork = ok(201, stranger.post(match + "/forks", Map.of("at", at, "seats", List.of("bot:random", "me"))));
            assertThat(fork.getMap("view"))
                    .isEqualTo(ada.read(match + "?at=" + Math.max(3, at)).getMap("view"));
        }
        refused(404, "not-found", bo.post(match + "/forks", Map.of("at", 5, "seats", List.of("me", "bot"))));
        refused(400, "malformed", bo.post(match + "/forks", Map.of("seats", List.of("me"))));
        refused(429, "rate-limited", stranger.post(match + "/forks", Map.of("seats", List.of("me", "open"))));
        assertThat(ada.version(match)).isEqualTo(4);
    }

    @Test
    void aBadImportIsRefusedAndStoresNothing() {
        var file = TestMatch.of(new HighCard(), TestMatch.people(2))
                .play(1, "raise")
                .resign(1)
                .export();

        assertThat(refused(422, "invalid-import", ada.post("/imports", file.replace("stake-raised", "seat-stood")))
                        .getString("detail"))
                .startsWith("Entry 3");
        Stream.of(
                        "",
                        "[]",
                        file.substring(0, 900),
                        file.replace("High Card", "\\u0000"),
                        file.replace("\"one\"", "\"a\\nb\""))
                .forEach(body -> refused(422, "invalid-import", ada.post("/imports", body)));
        assertThat(ada.read("/matches?limit=500").getList("items.host")).doesNotContain(ada.name());

        ok(201, ada.post("/imports", file + " ".repeat(17 << 20)));
        IntStream.range(0, 2).forEach(i -> ok(201, ada.post("/imports", file)));
        refused(429, "rate-limited", ada.post("/imports", file));
        assertThat(ada.read("/matches?limit=1").getString("items[0].seats[1].label"))
                .isEqualTo("two");
    }
}
