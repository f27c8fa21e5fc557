package dev.turnpost.trials;

import dev.turnpost.db.Sql;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** What a turn leaves in the database, when it has an idempotency key and both players follow their notices. */
final class BytesMeasure {
    private static final int MATCHES_OF_A_CLIENT = 10;

    private final LoadBenchmark benchmark;

    BytesMeasure(LoadBenchmark benchmark) {
        this.benchmark = benchmark;
    }

    void run() throws IOException {
        Map<String, Long> empty;
        try (var server = benchmark.launch()) {
            empty = sizes();
            Load.each(server.port, LoadBenchmark.CLIENTS, (number, wire) -> {
                var tokens = List.of(wire.signUp(), wire.signUp());
                for (var token : tokens) {
                    try (var stream = new Wire(server.port)) {
                        new Wire.Answer(stream.ask("GET", "/me/stream", token, null, ""), "").expect(200);
                    }
                }
                var duels = new ArrayList<Duel>();
                while (duels.size() < MATCHES_OF_A_CLIENT) {
                    duels.add(new Duel(wire, tokens));
                }
                for (int move = 0; move < Duel.MOVES; move++) {
                    for (var duel : duels) {
                        duel.move(wire, UUID.randomUUID().toString());
                    }
                    // A notice is filed only if its turn lasts, as a real one does.
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(250));
                }
                return duels;
            });
        }
        // A server sweeps as it starts, and then every hour.
        try (var server = benchmark.launch()) {
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(2));
            double turns = LoadBenchmark.CLIENTS * MATCHES_OF_A_CLIENT * Duel.MOVES;
            var each = new TreeMap<String, Long>();
            sizes().forEach((table, size) -> each.put(table, Math.round((size - empty.get(table)) / turns)));
            each.values().removeIf(bytes -> bytes == 0);
            LoadBenchmark.report(
                    "bytes a turn",
                    each.values().stream().mapToLong(Long::longValue).sum() + " " + each);
        }
    }

    /** With indexes, and without dead rows. */
    private Map<String, Long> sizes() {
        benchmark.database().write(Sql.of("vacuum full"));
        return benchmark
                .database()
                .query(
                        Sql.of("select relname, pg_total_relation_size(relid) from pg_stat_user_tables"),
                        row -> Map.entry(row.getString(1), row.getLong(2)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
