package dev.turnpost.notices;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.turnpost.match.Cause;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.play.Appended;
import dev.turnpost.play.Workers;
import dev.turnpost.rules.Lists;
import dev.turnpost.store.Database;
import dev.turnpost.store.Sql;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Wakes those who wait for a match's log or a player's feed to grow. This node's own writes wake them at once. Other
 * nodes' are found by one query for all of them twice a second, which unlike a notification cannot be missed.
 */
@Singleton
public final class Lookout {
    private final Database database;
    private final Counters logs = new Counters("select match_id, version from lobby where match_id = any(?)");
    private final Counters feeds =
            new Counters("select player_id::text, last from notice_counters where player_id = any(?::uuid[])");
    private final Workers workers = new Workers("lookout", 1, Duration.ofMillis(500), this::look);

    private volatile boolean stopping;

    Lookout(Database database) {
        this.database = database;
    }

    /** Completes once the match is past that version. */
    public Uni<Void> logPast(MatchId match, int version) {
        return logs.past(match.value(), version);
    }

    /** Completes once the player has a notice with a higher number. */
    public Uni<Void> feedPast(PlayerId player, long number) {
        return feeds.past(player.value().toString(), number);
    }

    void feedReached(PlayerId player, long number) {
        feeds.reached(player.value().toString(), number);
    }

    void logReached(@Observes Appended appended) {
        logs.reached(appended.match().value(), appended.version());
    }

    void start(@Observes StartupEvent event) {
        workers.start();
    }

    /** Streams end and held requests get a 503, so that their clients move to another node. */
    void dismiss(@Observes ShutdownDelayInitiatedEvent event) {
        stopping = true;
        logs.dismiss();
        feeds.dismiss();
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        workers.stop();
    }

    private boolean look() {
        logs.read();
        feeds.read();
        return false;
    }

    private record Watch(long seen, CompletableFuture<Void> woken) {}

    private final class Counters {
        private final String query;
        private final Map<String, List<Watch>> watches = new ConcurrentHashMap<>();

        /** For a write that comes between a client's read and its watch. */
        private final Cache<String, Long> recent = Caffeine.newBuilder()
                .expireAfterWrite(Duration.ofSeconds(1))
                .executor(Runnable::run)
                .build();

        Counters(String query) {
            this.query = query;
        }

        Uni<Void> past(String key, long seen) {
            return Uni.createFrom().deferred(() -> {
                Watch watch = new Watch(seen, new CompletableFuture<>());
                watches.merge(key, List.of(watch), Lists::concat);
                if (stopping) {
                    dismiss();
                }
                Optional.ofNullable(recent.getIfPresent(key)).ifPresent(count -> wake(key, count));
                return Uni.createFrom()
                        .completionStage(watch.woken)
                        .onTermination()
                        .invoke(() -> forget(key, watch));
            });
        }

        private void forget(String key, Watch watch) {
            watches.computeIfPresent(key, (same, all) -> all.equals(List.of(watch)) ? null : Lists.minus(all, watch));
        }

        void dismiss() {
            Refusal refusal = new Refusal(Cause.UNAVAILABLE, "This node is stopping. Try again.");
            watches.values().forEach(all -> all.forEach(watch -> watch.woken.completeExceptionally(refusal)));
        }

        void reached(String key, long count) {
            recent.put(key, count);
            wake(key, count);
        }

        private void wake(String key, long count) {
            for (Watch watch : watches.getOrDefault(key, List.of())) {
                if (watch.seen < count) {
                    watch.woken.complete(null);
                }
            }
        }

        void read() {
            if (!watches.isEmpty()) {
                Object keys = watches.keySet().toArray(String[]::new);
                database.query(Sql.of(query, keys), row -> Map.entry(row.getString(1), row.getLong(2)))
                        .forEach(counter -> wake(counter.getKey(), counter.getValue()));
            }
        }
    }
}
