package dev.turnpost.store;

import dev.turnpost.match.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Lets those who want the same kind of trip to the database share one. Nobody waits for company: whoever arrives during a
 * trip goes on the next. Its thread ends when there is nothing to do, so it needs no closing.
 */
public final class Convoy<T, R> {
    private static final int MOST_RIDERS = 200;
    private static final int MOST_WAITING = 5_000;

    private final Consumer<List<Rider<T, R>>> trip;
    private final BlockingQueue<Rider<T, R>> waiting = new LinkedBlockingQueue<>(MOST_WAITING);
    private final AtomicBoolean called = new AtomicBoolean();
    private final ThreadPoolExecutor driver;

    /** What follows on {@code answer} runs on the convoy's thread, and must not block. */
    public record Rider<T, R>(T load, CompletableFuture<R> answer) {}

    /** {@code trip} answers each rider. If it throws, that is the answer to those who have none. */
    public Convoy(String name, Consumer<List<Rider<T, R>>> trip) {
        this.trip = trip;
        this.driver = new ThreadPoolExecutor(0, 1, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>(), work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    public CompletableFuture<R> carry(T load) {
        Rider<T, R> rider = new Rider<>(load, new CompletableFuture<>());
        if (!waiting.offer(rider)) {
            throw Refusal.overloaded();
        }
        if (called.compareAndSet(false, true)) {
            driver.execute(this::drive);
        }
        return rider.answer;
    }

    private void drive() {
        called.set(false);
        for (List<Rider<T, R>> riders = new ArrayList<>(); waiting.drainTo(riders, MOST_RIDERS) > 0; riders.clear()) {
            try {
                trip.accept(riders);
            } catch (RuntimeException | Error failure) {
                riders.forEach(rider -> rider.answer.completeExceptionally(failure));
            }
        }
    }
}
