package dev.turnpost.trials;

import static org.awaitility.Awaitility.await;

import dev.turnpost.TestDatabase;
import dev.turnpost.cli.Server;
import dev.turnpost.db.Database;
import dev.turnpost.db.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the packaged jar over HTTP on loopback. docs/performance.md has the method and the figures. */
public final class LoadBenchmark {
    static final int CLIENTS = 32;
    static final int WARM_UP = Integer.getInteger("warm-up", 120);

    private final Path folder;
    final Map<String, String> settings = new HashMap<>(
            Map.of("TURNPOST_RATE_LIMITS", "false", "TURNPOST_BCRYPT_COST", "4", "TURNPOST_QUICK_RESTART", "true"));

    private LoadBenchmark(Path folder) {
        this.folder = folder;
        System.getenv().forEach((name, value) -> {
            if (name.startsWith("QUARKUS_DATASOURCE_")) {
                settings.put(name, value);
            }
        });
    }

    public static void main(String[] measures) throws IOException {
        for (var measure : measures) {
            var folder = Files.createTempDirectory("turnpost-load");
            try {
                var benchmark = new LoadBenchmark(folder);
                switch (measure) {
                    case "turns" -> benchmark.turns();
                    case "scale" -> new CrowdMeasures(benchmark).scale();
                    case "uncached" -> new CrowdMeasures(benchmark).uncached();
                    case "bytes" -> new BytesMeasure(benchmark).run();
                    case "bots" -> new BotsMeasure(benchmark).run();
                    case "cold" -> benchmark.cold();
                    case "streams" -> benchmark.streams(false);
                    case "bots-apart" -> benchmark.streams(true);
                    case "restart" -> benchmark.restart();
                    default -> throw new IllegalArgumentException("There is no measure named " + measure);
                }
            } finally {
                org.assertj.core.util.Files.delete(folder.toFile());
            }
        }
    }

    Server launch() throws IOException {
        var options = Pattern.compile(" +")
                .splitAsStream(System.getProperty("jvm", "-Xmx512m"))
                .toList();
        var server = Server.launch(folder, Server.freePort(), settings, options);
        server.ready();
        return server;
    }

    /** That of the server that is running. */
    Database database() {
        return TestDatabase.at(EmbeddedPostgres.ofRunningServer(folder.resolve("data"))
                .orElseGet(() -> Stream.of("jdbc.url", "username", "password")
                        .map("quarkus.datasource."::concat)
                        .collect(Collectors.toMap(
                                name -> name,
                                name -> settings.getOrDefault(
                                        name.toUpperCase(Locale.ROOT).replace('.', '_'), "")))));
    }

    private Server launchForBots() throws IOException {
        EmbeddedPostgres.ofRunningServer(folder.resolve("data"))
                .map(Server::environment)
                .ifPresent(settings::putAll);
        settings.put("TURNPOST_BOTS_THREADS", "1");
        return launch();
    }

    static void report(String what, Object figures) {
        System.out.printf("%-44s %s%n", what, figures);
    }

    /** Each client plays both seats of a match, and makes another after 50 moves. */
    static Load.Habit duelling(int number, Wire wire) throws IOException {
        var tokens = List.of(wire.signUp(), wire.signUp());
        var duel = new AtomicReference<Duel>();
        return () -> {
            if (duel.get() == null || !duel.get().hasMoves()) {
                duel.set(new Duel(wire, tokens));
            }
            return () -> duel.get().move(wire);
        };
    }

    private void turns() throws IOException {
        try (var server = launch()) {
            Load.run(server.port, CLIENTS, WARM_UP, 3, 10, LoadBenchmark::duelling)
                    .forEach(span -> report("turns, 32 clients", span));
        }
    }

    /** Each match is read once, by a server that has never held it. The first third of them only warm the compiler up. */
    private void cold() throws IOException {
        record Reading(String name, int entries, String query) {}
        // Both middles are 25 entries past a snapshot.
        var readings = List.of(
                new Reading("end", 100, ""),
                new Reading("end", 5_000, ""),
                new Reading("middle", 100, "?at=75"),
                new Reading("middle", 5_000, "?at=2525"));
        List<List<String>> rounds;
        try (var server = launch()) {
            rounds = Load.each(server.port, 30, (number, wire) -> {
                var token = wire.signUp();
                var paths = new ArrayList<String>();
                for (var reading : readings) {
                    paths.add(march(wire, token, reading.entries) + reading.query);
                }
                return paths;
            });
        }
        try (var server = launch();
                var wire = new Wire(server.port)) {
            var millis = new LinkedHashMap<Reading, List<Double>>();
            for (var paths : rounds) {
                for (int i = 0; i < readings.size(); i++) {
                    long sent = System.nanoTime();
                    wire.get(paths.get(i), null).expect(200);
                    millis.computeIfAbsent(readings.get(i), first -> new ArrayList<>())
                            .add((System.nanoTime() - sent) / 1e6);
                }
            }
            millis.forEach((reading, all) -> report(
                    "cold read, " + reading.name + " of " + reading.entries + " entries",
                    "median %.2f ms"
                            .formatted(all.stream().skip(10).sorted().toList().get(10))));
        }
    }

    /** No game lasts 5,000 commands, so an army of Heroes of Code marches to and fro, and twice takes it all back. */
    private static String march(Wire wire, String token, int entries) throws IOException {
        var path = "/matches/"
                + wire.post("/matches", token, "{\"game\":\"heroes-of-code\",\"seats\":[\"me\"]}")
                        .expect(201)
                        .field("id");
        for (int batch = 1, version = 2; version < entries; batch++) {
            var marches = IntStream.range(0, Math.min(100, entries - version))
                    .mapToObj(i -> i % 2 == 0 ? "move-army b7" : "move-army a7");
            var answer = batch % 20 == 0
                    ? wire.post(path + "/proposals", token, "{\"kind\":\"takeback\",\"to\":2}")
                            .expect(201)
                    : wire.post(path + "/commands", token, marches.collect(Collectors.joining(";")))
                            .expect(200);
            version = answer.number("version");
        }
        return path;
    }

    /** Each stream follows a match of its own. Bots that are {@code apart} think in a second node. */
    private void streams(boolean apart) throws IOException {
        settings.put("TURNPOST_BOTS_THREADS", apart ? "0" : "1");
        var idle = new ArrayList<Wire>();
        try (var server = launch();
                var bots = apart ? launchForBots() : null) {
            var duels = CrowdMeasures.populate(server, 5_000, 5);
            report(
                    "submit, quiet, 32 clients",
                    Load.run(server.port, CLIENTS, WARM_UP, 1, 20, LoadBenchmark::duelling)
                            .get(0));
            report(
                    "submit, quiet, 1 client",
                    Load.run(server.port, 1, 2, 1, 20, LoadBenchmark::duelling).get(0));
            for (var duel : duels) {
                var wire = new Wire(server.port);
                idle.add(wire);
                new Wire.Answer(wire.ask("GET", duel.path + "/stream", duel.tokens.get(0), null, ""), "").expect(200);
            }
            // Opened any sooner, it would be closed as idle.
            var host = new Wire(server.port);
            idle.add(host);
            var token = host.signUp();
            for (int i = 0; i < 20; i++) {
                host.post("/matches", token, "{\"game\":\"tea-wars\",\"seats\":[\"bot\",\"bot\"]}")
                        .expect(201);
            }
            report(
                    "submit, streams and bots, 32 clients",
                    Load.run(server.port, CLIENTS, 15, 1, 20, LoadBenchmark::duelling)
                            .get(0));
            report(
                    "submit, streams and bots, 1 client",
                    Load.run(server.port, 1, 2, 1, 20, LoadBenchmark::duelling).get(0));
            if (!host.get("/matches?game=tea-wars&status=running", null).body().contains("tea-wars")) {
                throw new IllegalStateException("The bots finished before the measure did");
            }
        } finally {
            for (var wire : idle) {
                wire.close();
            }
        }
    }

    /** The first start makes it, after a minute. An older jar makes none. */
    private void awaitArchive(int start) {
        var classes = folder.resolve("data/classes").toFile();
        if (start == 0 && classes.exists()) {
            await().atMost(Server.PATIENCE)
                    .until(() -> Stream.of(classes.list()).anyMatch(name -> name.endsWith(".jsa")));
        }
    }

    private void restart() throws IOException {
        for (int start = 0; start < 4; start++) {
            long began = System.nanoTime();
            try (var server = launch();
                    var wire = new Wire(server.port)) {
                wire.get("/matches", null).expect(200);
                report(
                        start == 0 ? "first start, to the first answer" : "restart, to the first answer",
                        "%.2f s".formatted((System.nanoTime() - began) / 1e9));
                awaitArchive(start);
            }
        }
    }
}
