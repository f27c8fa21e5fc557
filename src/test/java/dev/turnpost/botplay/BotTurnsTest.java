package dev.turnpost.botplay;

import static dev.turnpost.api.Client.player;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.lobby.LogWatcher;
import dev.turnpost.match.Change;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.TestMatch;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Seed;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BotTurnsTest {
    @Inject
    LogWatcher watcher;

    @Inject
    Database database;

    @Inject
    Clock clock;

    @Test
    void aTurnThatKeepsFailingBacksOffAndHoldsUpNoOther() {
        var broken = queue(true, clock.instant().minus(Duration.ofDays(1)));
        var ada = player();
        var match = ada.create("adjacent-lands", "bot:random", "me");
        await().until(() -> ada.version(match) == 3);
        assertThat(database.query(
                        Sql.of(
                                "delete from bot_turns where match_id = ? and due_at > ? returning attempts",
                                broken.value(),
                                clock.instant().plusSeconds(40)),
                        row -> row.getInt(1)))
                .containsExactly(4);
    }

    /** The rows are due in a future that only this queue's clock has reached, so that the server leaves them alone. */
    @Test
    void peoplesMatchesGoFirstAndEachTurnIsClaimedOnce() {
        var later = clock.instant().plus(Duration.ofDays(3650));
        var ofBots = queue(false, later.minusSeconds(9));
        var second = queue(true, later.minusSeconds(1));
        var first = queue(true, later.minusSeconds(2));
        var ours = List.of(first, second, ofBots);
        var turns = new BotTurns(database, Clock.fixed(later, ZoneOffset.UTC), List.of());
        var claimed = Stream.generate(turns::claim)
                .takeWhile(Optional::isPresent)
                .map(Optional::get)
                .toList();
        ours.forEach(id -> database.write(Sql.of("delete from bot_turns where match_id = ?", id.value())));
        claimed.forEach(new BotTurns(database, clock, List.of())::release);
        assertThat(claimed).filteredOn(ours::contains).isEqualTo(ours);
    }

    @Test
    void botsProgramBesideAPersonAndTheirCommandsAreOrdinaryEntries() {
        var ada = player();
        var match = ada.create("warriors-vs-creeps", "me", "bot", "bot:steady");
        assertThat(ada.read(match).getList("seats.bot")).containsExactly(null, "strong", "steady");
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(20))
                .until(() -> {
                    var legal = ada.read(match + "/legal").getList("items.text", String.class);
                    legal.stream().findFirst().ifPresent(command -> ada.play(match, command));
                    return ada.read(match).getInt("view.round") == 2;
                });
        var log = ada.read(match + "/log?after=2");
        assertThat(log.getList("items.findAll { it.seat > 1 }.by"))
                .hasSizeGreaterThanOrEqualTo(8)
                .containsOnly("bot");
    }

    @Test
    void aMatchThatSomebodyIsWatchingIsQueuedAhead() {
        var match = TestMatch.of(
                        Catalogue.installed().get("adjacent-lands"),
                        List.of(Chair.of(BotLevel.RANDOM), Chair.of(TestMatch.person(2))),
                        Map.of(),
                        Seed.random())
                .match();
        var turns = new BotTurns(database, clock, List.of(watcher));
        Supplier<String> row = () -> turns.writes(Change.creating(List.of(), match))
                .get(0)
                .parameters()
                .toString();
        assertThat(row.get()).contains(match.updatedAt().toString());
        var waiting = watcher.beyond(match.id(), match.version()).subscribe().with(woken -> {});
        assertThat(row.get()).contains(match.updatedAt().minusSeconds(3).toString());
        waiting.cancel();
    }

    private MatchId queue(boolean forPeople, Instant due) {
        var id = MatchId.random();
        database.write(Sql.insert("bot_turns", List.of(new BotTurns.Row(id.value(), forPeople, due, 3))));
        return id;
    }
}
