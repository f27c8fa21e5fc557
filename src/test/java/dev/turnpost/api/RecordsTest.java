package dev.turnpost.api;

import static dev.turnpost.api.Client.anonymous;
import static dev.turnpost.api.Client.atOnce;
import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.player;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.rules.Lists;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RecordsTest {
    @Test
    void aRatedMatchMovesRatingsAndAnyMatchCountsInTheRecord() {
        var ada = player();
        var bo = player();
        var won = ada.start("necromancers", bo);
        ada.play(won, ada.read(won + "/legal").getString("items[0].text"));
        assertThat(ok(200, bo.post(won + "/resign")).getList("ratings.after")).containsExactly(1662, 1338);
        var drawn = ada.start("necromancers", bo);
        ok(201, ada.post(drawn + "/proposals", Map.of("kind", "draw")));
        var ratings = ok(200, bo.post(drawn + "/proposals/1/accept"));
        assertThat(ratings.getList("ratings.before")).containsExactly(1662, 1338);
        ok(200, ada.post(ada.create("necromancers", "me", "bot") + "/resign"));

        var record = anonymous().read("/players/" + ada.name().toUpperCase(Locale.ROOT));

        assertThat(record.getMap("games[0]"))
                .containsAllEntriesOf(Map.of(
                        "game",
                        "necromancers",
                        "rating",
                        ratings.getInt("ratings[0].after"),
                        "ratedMatches",
                        2,
                        "wins",
                        1,
                        "draws",
                        1,
                        "losses",
                        1,
                        "provisional",
                        true));
        assertThat(Duration.parse(record.getString("games[0].typicalAnswer"))).isPositive();
        var board = "/games/necromancers/leaderboard";
        var second = anonymous().read(board + "?limit=1").getString("next");
        assertThat(anonymous().read(board + "?limit=500").getList("items.player"))
                .containsSubsequence(ada.name(), bo.name())
                .endsWith(anonymous()
                        .read(board + "?limit=500&cursor=" + second)
                        .getList("items.player")
                        .toArray());
        bo.request().delete("/me");
        assertThat(anonymous().read(board + "?limit=500").getList("items.player"))
                .doesNotContain(bo.name());
        refused(404, "not-found", anonymous().get("/players/" + bo.name()));
    }

    @Test
    void matchesOfTheSamePlayersThatEndAtOnceAreRatedOneAfterAnother() {
        var ada = player();
        var bo = player();
        var matches = IntStream.range(0, 8)
                .mapToObj(i -> i % 2 == 0 ? ada.start("adjacent-lands", bo) : bo.start("adjacent-lands", ada))
                .toList();

        var steps = Lists.map(
                atOnce(8, i -> bo.post(matches.get(i) + "/resign")),
                answer -> ok(200, answer).<String, Integer>getMap("ratings.find { it.after > it.before }"));

        var rating = 1500;
        for (var step : steps.stream()
                .sorted(Comparator.comparing(it -> it.get("before")))
                .toList()) {
            assertThat(step.get("before")).isEqualTo(rating);
            rating = step.get("after");
        }
        assertThat(ada.read("/players/" + ada.name()).getInt("games[0].rating")).isEqualTo(rating);
    }
}
