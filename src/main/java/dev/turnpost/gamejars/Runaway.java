package dev.turnpost.gamejars;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Stops a call of a game's code that takes too long or too much memory. Java cannot stop a thread, so the code is made to ask. */
public final class Runaway {
    private static final Duration MOST_WORK = Duration.ofSeconds(2);
    private static final Duration MOST_TIME = Duration.ofSeconds(10);
    private static final int MOST_MEBIBYTES = 64;
    private static final int POLLS_TO_A_CHECK = 256;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final ThreadLocal<Runaway> OF_THE_THREAD = ThreadLocal.withInitial(Runaway::new);

    private int depth;
    private long polls;
    private long began;
    private long workBefore;
    private long bytesBefore;
    private @Nullable String verdict;

    /** An error, so that a game's {@code catch (Exception e)} does not swallow it. */
    static final class Stopped extends Error {
        Stopped(String why) {
            super(why);
        }
    }

    interface Call<T> {
        T call() throws Throwable;
    }

    private Runaway() {}

    static <T> T watching(Call<T> call) throws Throwable {
        Runaway own = OF_THE_THREAD.get();
        if (own.depth++ == 0) {
            own.polls = 0;
            own.verdict = null;
        }
        try {
            return call.call();
        } finally {
            own.depth--;
        }
    }

    /** {@link GameLoader} puts a call of this into each method and each loop. */
    public static void poll() {
        Runaway own = OF_THE_THREAD.get();
        if (own.depth > 0 && (own.verdict != null || ++own.polls % POLLS_TO_A_CHECK == 0)) {
            own.check();
        }
    }

    /** It measures from the first check, which most calls never reach. */
    private void check() {
        if (polls == POLLS_TO_A_CHECK) {
            began = System.nanoTime();
            workBefore = THREADS.getCurrentThreadCpuTime();
            bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
        } else if (THREADS.getCurrentThreadAllocatedBytes() - bytesBefore > (long) MOST_MEBIBYTES << 20) {
            verdict = "it was stopped after taking " + MOST_MEBIBYTES + " MiB of memory";
        } else if (THREADS.getCurrentThreadCpuTime() - workBefore > MOST_WORK.toNanos()
                || System.nanoTime() - began > MOST_TIME.toNanos()) {
            verdict = "it was stopped after running for over " + MOST_WORK.toSeconds() + " seconds";
        }
        if (verdict != null) {
            throw new Stopped(verdict);
        }
    }
}
