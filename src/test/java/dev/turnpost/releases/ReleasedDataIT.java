package dev.turnpost.releases;

import static dev.turnpost.api.Client.ok;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.turnpost.Suite;
import dev.turnpost.api.Client;
import dev.turnpost.api.Listener;
import dev.turnpost.cli.Run;
import dev.turnpost.cli.Server;
import dev.turnpost.exports.Export;
import dev.turnpost.exports.Fixtures;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Dice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a release has stored opens, whole, in this build. */
@Tag(Suite.LONG)
class ReleasedDataIT {
    private static final int COMMANDS_PLAYED_ON = 6;

    /** Sentences may be reworded. Notation and what players wrote may not. */
    private static final String SENTENCES =
            ".*(\\.(events|proposals)\\[\\d+]\\.text|\\.view\\b.*\\.text|\\.result\\.reason|\\.prompt|\\.detail)";

    /** What the passing of time changes in answers that are not of one version. */
    private static final String MOVED_BY_TIME =
            "\\S+ (/(me/inbox|matches\\?status=running)\\.items.*\\.(version|updatedAt|deadline)|/me\\.vacation\\..*|/(players|games)/\\S*\\.(deviation|provisional)|\\S*/legal\\.version|\\S*/log\\S*\\.next|/me/webhooks\\S*\\.(pending|error))";

    @ParameterizedTest
    @MethodSource("dev.turnpost.releases.Release#all")
    void itsBackupGivesTheSameAnswersAndItsMatchesArePlayedOn(Release release, @TempDir Path folder)
            throws IOException {
        Server.run(folder, Map.of(), "restore", release.backup().toString());
        try (var server = Server.launch(folder, Map.of("TURNPOST_BOTS_EFFORT", "1"))) {
            var viewers = release.viewers(server.ready().port());
            var answers = release.answers();
            assertThat(answers).hasSizeGreaterThan(100);
            for (var kept : answers) {
                var response = viewers.get(kept.viewer()).get(kept.path());
                var place = kept.viewer() + " " + kept.path();
                assertThat(response.statusCode()).as(place).isEqualTo(kept.status());
                Fixtures.assertHolds(
                        ordered(kept.path(), Release.JSON.readTree(response.asByteArray())),
                        ordered(kept.path(), kept.body()),
                        place,
                        SENTENCES + "|" + MOVED_BY_TIME);
            }
            var ada = viewers.get("ada");
            var finished = viewers.get(Release.VISITOR).listed("/matches?status=finished");
            assertThat(ada.listed("/results")).isNotEmpty().containsExactlyInAnyOrderElementsOf(finished);
            try (var updates = Listener.open(ada, "/me/updates/stream")) {
                playOn(viewers);
                assertThat(Stream.generate(updates::next)
                                .anyMatch(update -> update.text().contains("match-finished")))
                        .as("matches from before the stream existed are followed")
                        .isTrue();
            }
            var results = ada.get("/results").asString();
            Server.run(folder, Map.of(), "rebuild");
            assertThat(ada.get("/results").asString())
                    .as("cursors outlast a rebuild")
                    .isEqualTo(results);
            for (var file : release.exports()) {
                ok(201, viewers.get("ada").post("/imports", Files.readString(file)));
                assertThat(Run.of("verify", file).succeeded()).startsWith("Verified");
            }
            ok(201, viewers.get(Release.VISITOR).post("/tokens", Map.of("name", "ada", "password", Client.PASSWORD)));
            assertThat(server.output()).doesNotContain("ERROR");
        }
    }

    /** The inbox is in the order of its deadlines, which an outage and a vacation move by different amounts. */
    private static JsonNode ordered(String path, JsonNode body) {
        return path.equals("/me/inbox") && body.has("items")
                ? Release.JSON.valueToTree(Map.of(
                        "items",
                        body.get("items")
                                .valueStream()
                                .sorted(Comparator.comparing(
                                        item -> item.get("id").asText()))
                                .toList()))
                : body;
    }

    private static void playOn(Map<String, Client> viewers) {
        Dice dice = new Random(1)::nextInt;
        var ada = viewers.get("ada");
        var senders = new HashSet<String>();
        var running = ada.listed("/matches?status=running");
        assertThat(running).hasSizeGreaterThan(5);
        for (var match : running) {
            int before = ada.version(match);
            for (int played = 0; played < COMMANDS_PLAYED_ON; played++) {
                await().until(() -> Club.move(match, viewers.values(), dice)
                        || ada.read(match).getString("status").equals("finished"));
                // Or this would answer in the plan's place.
                await().until(() ->
                        !viewers.get("bo").get(match + "/plan").asString().contains("\"play\""));
            }
            viewers.values().forEach(player -> player.post(match + "/resign"));
            senders.addAll(ada.read(match + "/log?after=" + before).getList("items.by"));

            var export = Export.read(() -> ada.get(match + "/export").asInputStream(), Catalogue.installed());
            assertThat(export.undecided())
                    .as("the whole of %s is decided again", match)
                    .isEmpty();
        }
        assertThat(senders).contains("player", "plan", "bot");
    }
}
