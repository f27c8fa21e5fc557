package dev.turnpost.play;

import dev.turnpost.match.Actor;
import dev.turnpost.match.Change;
import dev.turnpost.match.Entry;
import dev.turnpost.rules.codec.Spelling;
import dev.turnpost.store.Database;
import dev.turnpost.store.Sql;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** What {@code /q/metrics} says of play. Counters are this node's; gauges are the database's, and the same on every node. */
@Startup
@Singleton
final class Meters {
    /** An alarm is normally answered within a second or two. */
    private static final Duration GRACE = Duration.ofSeconds(10);

    private final Map<Actor, Counter> turns = new EnumMap<>(Actor.class);
    private final Counter conflicts;

    Meters(MeterRegistry registry, Database database, Clock clock) {
        for (Actor by : List.of(Actor.PLAYER, Actor.BOT, Actor.PLAN)) {
            turns.put(
                    by,
                    Counter.builder("turnpost.turns")
                            .description("Commands of games that were stored")
                            .tag("by", Spelling.of(by))
                            .register(registry));
        }
        conflicts = Counter.builder("turnpost.conflicts")
                .description("Appends that lost a race and were decided again")
                .register(registry);
        BiConsumer<String, Supplier<Sql>> gauge = (name, sql) ->
                Gauge.builder(name, () -> count(database, sql.get())).register(registry);
        gauge.accept("turnpost.outbox", () -> Sql.of("select count(*) from outbox"));
        gauge.accept(
                "turnpost.deliveries.pending", () -> Sql.of("select count(*) from deliveries where state = 'pending'"));
        gauge.accept("turnpost.bot.turns.waiting", () -> Sql.of("select count(*) from bot_turns"));
        // One that keeps failing is put off each time, so its time alone would not show it.
        gauge.accept(
                "turnpost.deadlines.overdue",
                () -> Sql.of(
                        "select count(*) from alarms where due_at < ? or attempts > 1",
                        clock.instant().minus(GRACE)));
    }

    void stored(Change change) {
        for (Entry entry : change.entries()) {
            if (entry.isMove() && !change.after().room().isImported()) {
                Optional.ofNullable(turns.get(entry.by())).ifPresent(Counter::increment);
            }
        }
    }

    void beaten() {
        conflicts.increment();
    }

    private static double count(Database database, Sql sql) {
        try {
            return database.query(sql, row -> row.getDouble(1)).get(0);
        } catch (IllegalStateException away) {
            return Double.NaN;
        }
    }
}
