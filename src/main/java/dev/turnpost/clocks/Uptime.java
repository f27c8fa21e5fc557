package dev.turnpost.clocks;

import dev.turnpost.db.ClockSetBack;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Transactions;
import dev.turnpost.match.Match;
import dev.turnpost.match.log.ClockEvent;
import dev.turnpost.rules.Lists;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Knows when no node was up. Every node marks one shared row, and the first to come back finds the gap. A clock that jumps ahead
 * leaves the same gap, and one that is set back leaves a gap that ends before it begins.
 */
@Singleton
final class Uptime {
    private static final Duration BEAT = Duration.ofSeconds(10);
    private static final Duration LONGEST_GAP = Duration.ofMinutes(10);
    private static final Duration FRESH = LONGEST_GAP.dividedBy(2);

    /** Nodes' times differ by far less than this. */
    private static final Duration SLACK = Duration.ofSeconds(30);

    /** Every match with a running clock is given an outage back within minutes, so old ones are of no more use. */
    private static final Duration MEMORY = Duration.ofDays(365);

    private final Database database;
    private final jakarta.enterprise.event.Event<ClockSetBack> setBacks;
    private final GameAbsences absences;
    private final Clock clock;
    private volatile Beat last = new Beat(Instant.EPOCH, List.of(), Map.of());

    private record Beat(
            Instant at, List<ClockEvent.TimeRestored> gaps, Map<String, List<ClockEvent.TimeRestored>> absences) {}

    Uptime(
            Database database,
            jakarta.enterprise.event.Event<ClockSetBack> setBacks,
            GameAbsences absences,
            Clock clock) {
        this.absences = absences;
        this.clock = clock;
        this.database = database;
        this.setBacks = setBacks;
    }

    /** The times in which the match could not be played: oldest first, and with any that has only just ended. */
    List<ClockEvent.TimeRestored> outages(Match match, Instant now) {
        List<ClockEvent.TimeRestored> ofTheServer = Lists.filter(gaps(now), gap -> !gap.isSetBack());
        List<ClockEvent.TimeRestored> ofTheGame =
                last.absences.get(match.room().terms().game());
        return ofTheGame == null
                ? ofTheServer
                : Stream.concat(
                                ofTheServer.stream()
                                        .filter(gap -> ofTheGame.stream().noneMatch(absence -> covers(absence, gap))),
                                ofTheGame.stream())
                        .sorted(Comparator.comparing(ClockEvent.TimeRestored::from))
                        .toList();
    }

    private static boolean covers(ClockEvent.TimeRestored outer, ClockEvent.TimeRestored inner) {
        return !outer.from().isAfter(inner.from()) && !outer.to().isBefore(inner.to());
    }

    /** Whether a time that lies in the future was read from the clock while it ran ahead. */
    boolean wasAhead(Instant written, Instant now) {
        return written.isAfter(now.plus(SLACK))
                && gaps(now).stream()
                        .anyMatch(gap ->
                                gap.isSetBack() && written.isBefore(gap.from().plus(FRESH)));
    }

    /** Whether those two can answer without the database. */
    boolean isFresh(Instant now) {
        return Duration.between(last.at, now).abs().compareTo(FRESH) <= 0;
    }

    private List<ClockEvent.TimeRestored> gaps(Instant now) {
        if (!isFresh(now)) {
            beat(Duration.ZERO);
        }
        return last.gaps;
    }

    /** {@code jump} is how far the clock has just been seen to jump. Even a short one is then no player's loss. */
    void beat(Duration jump) {
        Instant asked = clock.instant();
        boolean jumped = jump.compareTo(Duration.ofSeconds(2)) > 0;
        if (!jumped && Duration.between(last.at, asked).abs().compareTo(BEAT) < 0) {
            return;
        }
        Instant now = Transactions.call(() -> {
            database.write(Sql.of("insert into heartbeat values (true, ?) on conflict do nothing", asked));
            Instant before = database.first(
                            Sql.of("select beat_at from heartbeat for update"), row -> Database.time(row, "beat_at"))
                    .orElseThrow();
            // Read under the lock, since another thread may have marked a later time while this one waited.
            Instant marked = clock.instant();
            boolean wentBack = before.isAfter(marked.plus(SLACK));
            if (wentBack) {
                database.write(Sql.of("delete from outages where ended_at > ? and ended_at > began_at", marked));
                setBacks.fire(new ClockSetBack(marked));
            }
            if (wentBack || before.isBefore(marked.minus(jumped ? jump.dividedBy(2) : LONGEST_GAP))) {
                // All alarms ring, so that each match logs its time back and shows its new deadline.
                database.write(Sql.all(List.of(
                        Sql.of("insert into outages values (?, ?) on conflict do nothing", before, marked),
                        Alarms.QUEUE.hastening(marked))));
            }
            absences.mark(wentBack ? marked : before, marked);
            database.write(
                    Sql.of("update heartbeat set beat_at = ?", wentBack || marked.isAfter(before) ? marked : before));
            return marked;
        });
        last = new Beat(
                now,
                database.query(
                        Sql.of(
                                "select began_at, ended_at from outages where ended_at > ? order by began_at",
                                now.minus(MEMORY)),
                        row -> new ClockEvent.TimeRestored(
                                Database.time(row, "began_at"), Database.time(row, "ended_at"))),
                absences.since(now.minus(MEMORY)));
    }
}
