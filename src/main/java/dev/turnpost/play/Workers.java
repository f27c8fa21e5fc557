package dev.turnpost.play;

import dev.turnpost.store.Database;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jboss.logging.Logger;

/** A few threads that take work from a queue in the database. They look every so often, and at once when woken. */
public final class Workers {
    private static final Logger LOG = Logger.getLogger(Workers.class);
    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(10);

    private final String name;
    private final Duration poll;
    private final BooleanSupplier step;
    private final List<Thread> threads;
    private final Semaphore wake = new Semaphore(0);
    private volatile boolean stopping;

    /** {@code step} does one piece of work, and says whether there was any. */
    public Workers(String name, int count, BooleanSupplier step) {
        this(name, count, Duration.ofSeconds(1), step);
    }

    public Workers(String name, int count, Duration poll, BooleanSupplier step) {
        this.name = name;
        this.poll = poll;
        this.step = step;
        this.threads = IntStream.rangeClosed(1, count)
                .mapToObj(number -> new Thread(this::work, name + "-" + number))
                .toList();
    }

    public void start() {
        threads.forEach(thread -> {
            thread.setDaemon(true);
            thread.start();
        });
    }

    public void wake() {
        if (wake.availablePermits() < threads.size()) {
            wake.release();
        }
    }

    public void stop() throws InterruptedException {
        stopping = true;
        wake.release(threads.size());
        long end = System.nanoTime() + TIME_TO_FINISH.toNanos();
        for (Thread thread : threads) {
            TimeUnit.NANOSECONDS.timedJoin(thread, end - System.nanoTime());
        }
    }

    private void work() {
        try {
            while (!stopping) {
                if (!tryStep()) {
                    boolean unused = wake.tryAcquire(poll.toMillis(), TimeUnit.MILLISECONDS);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean tryStep() {
        AtomicBoolean found = new AtomicBoolean();
        attempt("Work on " + name, () -> found.set(step.getAsBoolean()));
        return found.get();
    }

    /** For work whose row falls due again by itself. A database that is away is not worth a line each second. */
    public void attempt(String what, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException failure) {
            if (!Database.isOutage(failure)) {
                LOG.errorf(failure, "%s failed, and will be tried again", what);
            }
        }
    }
}
