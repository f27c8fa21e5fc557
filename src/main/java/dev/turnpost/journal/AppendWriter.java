package dev.turnpost.journal;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.turnpost.db.Batcher;
import dev.turnpost.db.Database;
import dev.turnpost.db.DatabaseFault;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Worker;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Refusal;
import dev.turnpost.rules.Lists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Commits the appends of different matches together, so that they share their statements and one flush of the disk. The shared
 * batch hardly waits for a lock: a match whose rows are locked is written apart, so that it holds up no other. On Citus each
 * append is written by itself, since a batch would tie all shards together. Its upsert of the lobby makes Citus commit in two
 * phases, which keeps it whole where it writes to the coordinator too.
 */
final class AppendWriter {
    /** Unless it is told to keep one plan, PostgreSQL plans each statement afresh when a batch is smaller than it expects. */
    private static final Sql SETTINGS = Sql.of(
            "select set_config('lock_timeout', '100ms', true), set_config('plan_cache_mode', 'force_generic_plan', true)");

    private static final Duration TIME_TO_FIND_A_LOCK = Duration.ofSeconds(1);
    private static final int WRITERS_APART = 4;
    private static final int WRITERS_TO_SHARDS = 10;

    private final Database database;
    private final Batcher<Append, Boolean> batcher =
            new Batcher<>("appends", batch -> write(batch, System.nanoTime() + TIME_TO_FIND_A_LOCK.toNanos()));
    private final Cache<MatchId, Boolean> locked = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(10))
            .executor(Runnable::run)
            .build();
    private final ExecutorService apart = pool("locked-appends", WRITERS_APART, 100);
    private final ExecutorService toShards = pool("appends", WRITERS_TO_SHARDS, 5_000);

    /** What follows on an append runs here, while the next batch is being written. It is never further behind than the requests that are admitted. */
    private final ExecutorService answering = pool("answers", 1, Integer.MAX_VALUE);

    private record Append(MatchId match, List<Sql> writes) {}

    AppendWriter(Database database) {
        this.database = database;
    }

    private static ExecutorService pool(String name, int threads, int mostWaiting) {
        return new ThreadPoolExecutor(
                threads, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(mostWaiting), Worker.daemons(name));
    }

    /** Answers false, with nothing stored, if somebody else wrote first. The writes must {@link Sql#canMerge}. */
    CompletableFuture<Boolean> submit(MatchId match, List<Sql> writes) {
        Append append = new Append(match, writes);
        if (database.isSharded()) {
            return writeAlone(append, toShards);
        }
        return locked.getIfPresent(match) == null ? batcher.submit(append) : writeAlone(append, apart);
    }

    /** A batch that fails is halved until the fault is with the one append that has it. */
    private void write(List<Batcher.Request<Append, Boolean>> batch, long searchEnds) {
        try {
            boolean stored = database.tryWrite(Sql.all(List.of(SETTINGS, merged(batch))));
            if (stored || batch.size() == 1) {
                List<CompletableFuture<Boolean>> answers = Lists.map(batch, Batcher.Request::answer);
                answering.execute(() -> answers.forEach(answer -> answer.complete(stored)));
                return;
            }
        } catch (RuntimeException failure) {
            Optional<DatabaseFault> fault = DatabaseFault.of(failure);
            boolean isLock = fault.equals(Optional.of(DatabaseFault.LOCKED));
            if (isLock && (batch.size() == 1 || System.nanoTime() - searchEnds > 0)) {
                batch.forEach(this::setApart);
                return;
            }
            if (fault.isPresent() && !isLock) {
                throw failure;
            }
            if (batch.size() == 1) {
                batch.get(0).answer().completeExceptionally(failure);
                return;
            }
        }
        write(batch.subList(0, batch.size() / 2), searchEnds);
        write(batch.subList(batch.size() / 2, batch.size()), searchEnds);
    }

    private void setApart(Batcher.Request<Append, Boolean> request) {
        locked.put(request.item().match, true);
        Future<?> unused = writeAlone(request.item(), apart).whenComplete((stored, failure) -> {
            if (failure == null) {
                request.answer().complete(stored);
            } else {
                request.answer().completeExceptionally(failure);
            }
        });
    }

    private CompletableFuture<Boolean> writeAlone(Append append, ExecutorService writers) {
        try {
            return CompletableFuture.supplyAsync(() -> database.tryWrite(Sql.all(append.writes)), writers);
        } catch (RejectedExecutionException full) {
            return CompletableFuture.failedFuture(Refusal.overloaded());
        }
    }

    /** In the order of their ids, so that rivals on other nodes take their locks in the same order. */
    private static Sql merged(List<Batcher.Request<Append, Boolean>> batch) {
        List<Append> appends = new ArrayList<>(Lists.map(batch, Batcher.Request::item));
        appends.sort(Comparator.comparing(append -> append.match.value()));
        List<Sql> writes = new ArrayList<>();
        appends.forEach(append -> writes.addAll(append.writes));
        return Sql.merged(writes);
    }
}
