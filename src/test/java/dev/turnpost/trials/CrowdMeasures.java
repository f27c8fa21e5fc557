package dev.turnpost.trials;

import static dev.turnpost.trials.LoadBenchmark.CLIENTS;
import static dev.turnpost.trials.LoadBenchmark.report;

import dev.turnpost.cli.Server;
import dev.turnpost.db.Sql;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Many matches. Some are played over HTTP, and the rest are copies of their rows under other ids. */
final class CrowdMeasures {
    private static final int MATCHES_OF_A_PAIR = 10;
    private static final int PLAYED = 10_000;
    private static final int DEEPEST = 40;
    private static final int PAIRS_OF_SPANS = 12;

    private final LoadBenchmark benchmark;

    CrowdMeasures(LoadBenchmark benchmark) {
        this.benchmark = benchmark;
    }

    /** Hot and cold spans take turns on one server, whose cache holds a hundredth of the matches. */
    void uncached() throws IOException {
        benchmark.settings.put("TURNPOST_CACHED_MATCHES", "1000");
        try (var server = benchmark.launch()) {
            var played = populate(server, PLAYED, 1);
            playInRotation(server, played, DEEPEST, place -> place % (DEEPEST + 1));
            copy(played, 9);
            var duels = IntStream.rangeClosed(0, 9)
                    .boxed()
                    .flatMap(n -> played.stream()
                            .map(duel ->
                                    n == 0 ? duel : new Duel(duel, duel.id().substring(2) + "0" + n)))
                    .toList();
            // A tenth of the originals were in the cache, which is not so of a hundred thousand.
            playInRotation(server, duels, 1, place -> 1);
            Load.Visitor<Load.Habit> anyCold = (number, wire) -> () -> {
                var duel = Stream.generate(() -> duels.get(
                                ThreadLocalRandom.current().nextInt(duels.size() / CLIENTS) * CLIENTS + number))
                        .filter(Duel::hasMoves)
                        .findFirst()
                        .orElseThrow();
                return () -> duel.move(wire);
            };
            Load.run(server.port, CLIENTS, 0, 1, LoadBenchmark.WARM_UP / 6, LoadBenchmark::duelling);
            var hot = new IntSummaryStatistics();
            var cold = new IntSummaryStatistics();
            for (int pair = 0; pair < PAIRS_OF_SPANS; pair++) {
                hot.accept(rate(server, LoadBenchmark::duelling));
                cold.accept(rate(server, anyCold));
            }
            report("turns, hot", spread(hot));
            report("turns, cold, of 100000 matches", spread(cold));
        }
    }

    private static String spread(IntSummaryStatistics rates) {
        return "%.0f a second, from %d to %d".formatted(rates.getAverage(), rates.getMin(), rates.getMax());
    }

    private static int rate(Server server, Load.Visitor<Load.Habit> habit) {
        return Load.run(server.port, CLIENTS, 1, 1, 3, habit).get(0).millis().size() / 3;
    }

    /** Makes each match's number of moves as play by mail would: all the others are moved in before one comes round again. */
    private static void playInRotation(Server server, List<Duel> duels, int rounds, IntUnaryOperator moves) {
        Load.each(server.port, CLIENTS, (number, wire) -> {
            for (int round = 0; round < rounds; round++) {
                for (int i = number; i < duels.size(); i += CLIENTS) {
                    if (round < moves.applyAsInt(i)) {
                        duels.get(i).move(wire);
                    }
                }
            }
            return number;
        });
    }

    /** The same players and running matches at both sizes. The rest are finished, private, newer, and other players'. */
    void scale() throws IOException {
        try (var server = benchmark.launch()) {
            var running = populate(server, PLAYED / 2, 5);
            var finished = Load.each(server.port, CLIENTS, (number, wire) -> {
                        var own = new ArrayList<Duel>();
                        while (own.size() < PLAYED / 2 / CLIENTS) {
                            var duel = new Duel(wire, List.of(wire.signUp(), wire.signUp()));
                            wire.post(duel.path + "/resign", duel.tokens.get(0), "")
                                    .expect(200);
                            own.add(duel);
                        }
                        return own;
                    })
                    .stream()
                    .flatMap(List::stream)
                    .toList();
            ask(server, running, 5);
            copy(finished, 200);
            ask(server, running, 2);
        }
    }

    private void ask(Server server, List<Duel> duels, int warmUp) {
        Supplier<Duel> any = () -> duels.get(ThreadLocalRandom.current().nextInt(duels.size()));
        var habits = new LinkedHashMap<String, Load.Visitor<Load.Habit>>();
        habits.put("turn", (number, wire) -> () -> {
            var duel = Stream.generate(any).filter(Duel::hasMoves).findFirst().orElseThrow();
            return () -> duel.move(wire);
        });
        for (var path : List.of(
                "/me/inbox",
                "/matches",
                "/matches?status=running",
                "/matches?status=finished",
                "/matches?status=open",
                "/matches?player=")) {
            habits.put(
                    path,
                    (number, wire) -> () -> () -> {
                        var duel = any.get();
                        wire.get(path + (path.endsWith("=") ? duel.host : ""), duel.tokens.get(0))
                                .expect(200);
                    });
        }
        long size = benchmark.database().count(Sql.of("select count(*) from lobby"));
        habits.forEach((name, habit) -> report(
                name + ", " + size + " matches",
                Load.run(server.port, 1, warmUp, 1, 4, habit).get(0)));
    }

    /** Copy n of a match has its id without the first two characters, and with n in base 32 at the end. */
    private void copy(List<Duel> duels, int times) {
        var database = benchmark.database();
        Object ids = duels.stream().map(Duel::id).toArray(String[]::new);
        var id = "substr(match_id, 3) || substr('%1$s', n / 32 + 1, 1) || substr('%1$s', mod(n, 32) + 1, 1)"
                .formatted("0123456789abcdefghjkmnpqrstvwxyz");
        var columns = database.query(Sql.of("""
                select table_name, string_agg(column_name, ', ' order by ordinal_position)
                from information_schema.columns join information_schema.tables using (table_schema, table_name)
                where table_type = 'BASE TABLE' and table_name in ('entries', 'lobby', 'lobby_seats', 'snapshots', 'match_titles', 'alarms')
                group by 1"""), row -> Map.entry(row.getString(1), row.getString(2)));
        columns.forEach(table -> database.write(Sql.of(
                "insert into %1$s select %2$s from %1$s, generate_series(1, ?) n where match_id = any(?) order by match_id"
                        .formatted(
                                table.getKey(),
                                table.getValue().replace("match_id", id).replace("visibility", "'PRIVATE'")),
                times,
                ids)));
        database.write(Sql.of("vacuum analyze"));
        database.write(Sql.of("checkpoint"));
    }

    /** Each match has fewer moves than {@code depth}. */
    static List<Duel> populate(Server server, int matches, int depth) {
        var pairsLeft = new AtomicInteger(matches / MATCHES_OF_A_PAIR);
        return Load.each(server.port, CLIENTS, (number, wire) -> {
                    var duels = new ArrayList<Duel>();
                    while (pairsLeft.getAndDecrement() > 0) {
                        var tokens = List.of(wire.signUp(), wire.signUp());
                        for (int i = 0; i < MATCHES_OF_A_PAIR; i++) {
                            var duel = new Duel(wire, tokens);
                            for (int move = ThreadLocalRandom.current().nextInt(depth); move > 0; move--) {
                                duel.move(wire);
                            }
                            duels.add(duel);
                        }
                    }
                    return duels;
                })
                .stream()
                .flatMap(List::stream)
                .toList();
    }
}
