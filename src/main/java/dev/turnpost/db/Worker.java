package dev.turnpost.db;

import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Refusal;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jboss.logging.Logger;

/** Threads that work in the background from the server's start to its end. Each subclass is a bean. */
public abstract class Worker {
    private static final Logger LOG = Logger.getLogger(Worker.class);
    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(10);

    private final String name;
    private final Wakeup wakeup;
    private final List<Thread> threads;
    private volatile boolean stopping;

    protected Worker(String name, int threads, Wakeup wakeup) {
        this.name = name;
        this.wakeup = wakeup;
        this.threads = IntStream.rangeClosed(1, threads)
                .mapToObj(number -> daemons(name + "-" + number).newThread(this::work))
                .toList();
    }

    /** Does one piece of work, and says whether there may be more at once. */
    protected abstract boolean step();

    public static ThreadFactory daemons(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** For work whose row falls due again by itself. Not even an {@code Error} ends the thread. {@link Database} logs outages. */
    public static void attempt(String what, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error failure) {
            report(what, failure);
        }
    }

    private static void report(String what, Throwable failure) {
        try {
            // A game that is not loaded has been named once, at the start.
            if (!Database.isOutage(failure)
                    && !(failure instanceof Refusal refusal && refusal.cause() == ErrorCode.GAME_UNAVAILABLE)) {
                LOG.errorf(failure, "%s failed, and will be tried again", what);
            }
        } catch (OutOfMemoryError again) {
            // There is no room even for the line, and the thread must live.
        }
    }

    public void start(@Observes StartupEvent event) {
        threads.forEach(Thread::start);
    }

    public void stop(@Observes ShutdownEvent event) throws InterruptedException {
        stopping = true;
        wakeup.wake();
        long end = System.nanoTime() + TIME_TO_FINISH.toNanos();
        for (Thread thread : threads) {
            TimeUnit.NANOSECONDS.timedJoin(thread, end - System.nanoTime());
        }
    }

    private void work() {
        String what = "Work on " + name;
        while (!stopping) {
            boolean more = false;
            try {
                more = step();
            } catch (RuntimeException | Error failure) {
                report(what, failure);
            }
            if (!more) {
                wakeup.await();
            }
        }
        // Passes the call to stop on to the next thread.
        wakeup.wake();
    }
}
