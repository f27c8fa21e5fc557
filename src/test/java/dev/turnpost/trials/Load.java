package dev.turnpost.trials;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Clients in a closed loop: each has one connection, and sends its next request when the last is answered. */
final class Load {
    private Load() {}

    interface Request {
        void send() throws IOException;
    }

    /** Does whatever must come first, which counts against the rate but not the latency, and returns the request to time. */
    interface Habit {
        Request next() throws IOException;
    }

    interface Visitor<T> {
        T arrive(int number, Wire wire) throws IOException;
    }

    /** Sorted times in milliseconds. */
    record Timings(List<Double> millis, double seconds) {
        double percentile(double share) {
            return millis.get((int) (millis.size() * share));
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%,.0f a second, p50 %.2f ms, p99 %.2f ms",
                    millis.size() / seconds,
                    percentile(0.5),
                    percentile(0.99));
        }
    }

    /** Measures several spans in a row, after a warm-up. */
    static List<Timings> run(int port, int clients, int warmUpSeconds, int spans, int seconds, Visitor<Habit> visitor) {
        long span = TimeUnit.SECONDS.toNanos(seconds);
        long start = System.nanoTime() + TimeUnit.SECONDS.toNanos(warmUpSeconds);
        var byClient = each(port, clients, (number, wire) -> {
            var habit = visitor.arrive(number, wire);
            var bySpan = Stream.generate(ArrayList<Double>::new).limit(spans).toList();
            while (true) {
                var request = habit.next();
                long sent = System.nanoTime();
                request.send();
                long answered = System.nanoTime();
                if (answered - start >= spans * span) {
                    return bySpan;
                }
                if (answered >= start) {
                    bySpan.get((int) ((answered - start) / span)).add((answered - sent) / 1e6);
                }
            }
        });
        return IntStream.range(0, spans)
                .mapToObj(i -> new Timings(
                        byClient.stream()
                                .flatMap(client -> client.get(i).stream())
                                .sorted()
                                .toList(),
                        seconds))
                .toList();
    }

    /** Runs them all at once, and returns what each did. */
    static <T> List<T> each(int port, int clients, Visitor<T> visitor) {
        var threads = Executors.newFixedThreadPool(clients);
        try {
            return IntStream.range(0, clients)
                    .mapToObj(number -> CompletableFuture.supplyAsync(
                            () -> {
                                try (var wire = new Wire(port)) {
                                    return visitor.arrive(number, wire);
                                } catch (IOException e) {
                                    throw new UncheckedIOException(e);
                                }
                            },
                            threads))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        } finally {
            threads.shutdownNow();
        }
    }
}
