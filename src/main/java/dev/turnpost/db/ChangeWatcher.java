package dev.turnpost.db;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Refusal;
import dev.turnpost.rules.Lists;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongPredicate;

/**
 * Wakes the clients who wait for a counter to grow. This node's own writes wake them at once. Other nodes' are found by one query
 * for all of them twice a second, which unlike a notification cannot be missed.
 */
public abstract class ChangeWatcher extends Worker {
    private final Database database;
    private final String query;
    private final Map<String, List<Watch>> watches = new ConcurrentHashMap<>();

    /** For a write that comes between a client's read and its watch. */
    private final Cache<String, Long> recent = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(1))
            .executor(Runnable::run)
            .build();

    private volatile boolean dismissed;

    private record Watch(long seen, CompletableFuture<Void> woken) {}

    /** {@code query} takes an array of keys, and gives each with its counter. */
    protected ChangeWatcher(String name, Database database, String query) {
        super(name, 1, new Wakeup(Duration.ofMillis(500)));
        this.database = database;
        this.query = query;
    }

    /** Completes once the counter is above {@code seen}, or is found below it because the database has gone back. */
    protected Uni<Void> beyond(String key, long seen) {
        return Uni.createFrom().deferred(() -> {
            Watch watch = new Watch(seen, new CompletableFuture<>());
            watches.merge(key, List.of(watch), Lists::concat);
            if (dismissed) {
                dismiss(watch);
            }
            Optional.ofNullable(recent.getIfPresent(key)).ifPresent(count -> wake(key, old -> old < count));
            return Uni.createFrom().completionStage(watch.woken).onTermination().invoke(() -> forget(key, watch));
        });
    }

    /** Whether a client of this node is waiting for that key. */
    public boolean isWatched(String key) {
        return watches.containsKey(key);
    }

    protected void reached(String key, long count) {
        recent.put(key, count);
        wake(key, seen -> seen < count);
    }

    /** For a write that does not know the counter. A client who is about to wait learns of it by the next query. */
    protected void touched(String key) {
        wake(key, seen -> true);
    }

    /** Streams end and held requests get a 503, so that their clients move to another node. */
    public void dismissAll(@Observes ShutdownDelayInitiatedEvent event) {
        dismissed = true;
        watches.values().forEach(all -> all.forEach(ChangeWatcher::dismiss));
    }

    @Override
    protected boolean step() {
        if (!watches.isEmpty()) {
            Object keys = watches.keySet().toArray(String[]::new);
            database.query(Sql.of(query, keys), row -> Map.entry(row.getString(1), row.getLong(2)))
                    .forEach(counter -> wake(counter.getKey(), seen -> seen != counter.getValue()));
        }
        return false;
    }

    private static void dismiss(Watch watch) {
        watch.woken.completeExceptionally(new Refusal(ErrorCode.UNAVAILABLE, "This node is stopping. Try again."));
    }

    private void forget(String key, Watch watch) {
        watches.computeIfPresent(key, (same, all) -> all.equals(List.of(watch)) ? null : Lists.minus(all, watch));
    }

    private void wake(String key, LongPredicate isOutOfDate) {
        for (Watch watch : watches.getOrDefault(key, List.of())) {
            if (isOutOfDate.test(watch.seen)) {
                watch.woken.complete(null);
            }
        }
    }
}
