package dev.turnpost.endings;

import static dev.turnpost.api.Client.ok;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.turnpost.TestDatabase;
import dev.turnpost.api.Client;
import dev.turnpost.db.Sql;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ResultsTest {
    private static final String GAME = "necromancers";

    private static String finish(Client player, String match) {
        ok(200, player.post(match + "/resign"));
        return match;
    }

    private static String fromNow() {
        return "/results?game=" + GAME + "&cursor="
                + Client.anonymous().read("/results?cursor=now").getString("cursor");
    }

    @Test
    void itListsFinishedPublicMatchesInTheOrderOfTheirEnding() {
        var ada = Client.player();
        var bo = Client.player();
        var results = fromNow();
        var older = ada.start(GAME, bo);
        var newer = finish(ada, ada.start(GAME, bo));
        finish(ada, ada.start("adjacent-lands", bo));
        finish(ada, ada.create(GAME, List.of("me", "bot:random"), Map.of("visibility", "private")));
        ada.post(ada.create(GAME, "me", "open") + "/leave");
        ok(201, ada.post("/imports", ada.get(newer + "/export").asString()));
        finish(bo, older);

        assertThat(ada.listed(results)).containsExactly(newer, older);
        var first = ada.read(results + "&limit=1");
        assertThat(first.getString("items[0].result.outcome")).isEqualTo("win");
        var rest = "/results?game=" + GAME + "&cursor=" + first.getString("next");
        assertThat(ada.listed(rest)).containsExactly(older);
        assertThat(ada.read(rest).getString("next")).isNull();
    }

    @Test
    void aMatchThatCommitsLateComesAfterTheCursor() throws Exception {
        TestDatabase.assumeEmbedded();
        var ada = Client.player();
        var bo = Client.player();
        var slow = ada.start(GAME, bo);
        var quick = ada.start(GAME, bo);
        var results = fromNow();
        String cursor;
        CompletableFuture<String> ending;
        try (var connection = TestDatabase.connect(TestDatabase.settings());
                var statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.execute(
                    "select from lobby where match_id = '" + slow.substring("/matches/".length()) + "' for update");
            ending = CompletableFuture.supplyAsync(() -> finish(ada, slow));
            await().until(() ->
                    TestDatabase.at(TestDatabase.settings()).hasRows(Sql.of("select from pg_locks where not granted")));
            finish(ada, quick);
            assertThat(ada.listed(results)).containsExactly(quick);
            cursor = ada.read(results).getString("cursor");
        }
        ending.join();
        assertThat(Instant.parse(ada.read(slow).getString("updatedAt")))
                .isBefore(Instant.parse(ada.read(quick).getString("updatedAt")));
        assertThat(ada.listed("/results?game=" + GAME + "&cursor=" + cursor)).containsExactly(slow);
    }

    @Test
    void aHeldRequestIsAnsweredByTheNextEndingOfItsGame() {
        var ada = Client.player();
        var bo = Client.player();
        var results = fromNow();
        var held = CompletableFuture.supplyAsync(() -> Client.anonymous().listed(results + "&wait=30"));
        finish(ada, ada.start("adjacent-lands", bo));
        var match = finish(ada, ada.start(GAME, bo));
        assertThat(held.join()).containsExactly(match);
    }
}
