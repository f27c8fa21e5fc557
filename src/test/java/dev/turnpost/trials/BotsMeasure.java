package dev.turnpost.trials;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnpost.cli.Server;
import dev.turnpost.rules.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.StreamSupport;

/** How long a person waits for strong bots: from the command that ends a turn until the next turn. The person plays at random. */
final class BotsMeasure {
    private static final int SECONDS = Integer.getInteger("seconds", 60);
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final List<String> DUELS =
            List.of("adjacent-lands", "necromancers", "tea-wars", "warriors-vs-creeps");

    private final LoadBenchmark benchmark;

    BotsMeasure(LoadBenchmark benchmark) {
        this.benchmark = benchmark;
    }

    void run() throws IOException {
        try (var server = benchmark.launch()) {
            DUELS.forEach(game -> measure(server, game + ", one bot", 1, List.of(game)));
            DUELS.subList(2, 4).forEach(game -> measure(server, game + ", three bots", 3, List.of(game)));
            measure(server, "six matches at once", 1, Lists.concat(DUELS, DUELS.subList(2, 4)));
        }
    }

    private static void measure(Server server, String name, int bots, List<String> games) {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(SECONDS);
        var waits = Load.each(server.port, games.size(), (number, wire) -> {
                    var token = wire.signUp();
                    var own = new ArrayList<Double>();
                    var random = new Random(number);
                    while (System.nanoTime() < end) {
                        var path = "/matches/"
                                + wire.post(
                                                "/matches",
                                                token,
                                                "{\"game\":\"%s\",\"seats\":[\"me\"%s]}"
                                                        .formatted(games.get(number), ",\"bot\"".repeat(bots)))
                                        .expect(201)
                                        .field("id");
                        var legal = awaitTurn(wire, path, token);
                        while (!legal.isEmpty() && System.nanoTime() < end) {
                            long sent = System.nanoTime();
                            var answer = wire.post(
                                    path + "/commands?include=legal", token, legal.get(random.nextInt(legal.size())));
                            legal = answer.status() == 200
                                    ? texts(JSON.readTree(answer.body()).path("legal"))
                                    : List.of();
                            if (legal.isEmpty()) {
                                legal = awaitTurn(wire, path, token);
                                own.add((System.nanoTime() - sent) / 1e6);
                            }
                        }
                        wire.post(path + "/resign", token, "");
                    }
                    return own;
                })
                .stream()
                .flatMap(List::stream)
                .sorted()
                .toList();
        var timings = new Load.Timings(waits, SECONDS);
        LoadBenchmark.report(
                name,
                "%d waits, p50 %.0f ms, p95 %.0f ms, longest %.0f ms"
                        .formatted(
                                waits.size(),
                                timings.percentile(0.5),
                                timings.percentile(0.95),
                                waits.get(waits.size() - 1)));
    }

    /** The legal commands, or none once the match is over. */
    private static List<String> awaitTurn(Wire wire, String path, String token) throws IOException {
        while (true) {
            var match = JSON.readTree(
                    wire.get(path + "?include=legal", token).expect(200).body());
            var legal = texts(match.path("legal"));
            if (!legal.isEmpty() || !match.path("status").asText().equals("running")) {
                return legal;
            }
            wire.get(path + "/log?wait=30&after=" + match.path("version"), token)
                    .expect(200);
        }
    }

    private static List<String> texts(JsonNode legal) {
        return StreamSupport.stream(legal.path("items").spliterator(), false)
                .map(command -> command.path("text").asText())
                .toList();
    }
}
