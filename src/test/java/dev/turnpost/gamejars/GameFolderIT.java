package dev.turnpost.gamejars;

import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.turnpost.Suite;
import dev.turnpost.api.Client;
import dev.turnpost.cli.Server;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag(Suite.LONG)
class GameFolderIT {
    @TempDir
    Path folder;

    private final Map<String, String> settings = Map.of("TURNPOST_GAMES_DIR", "games", "TURNPOST_BOTS_EFFORT", "1");

    private Path games() throws IOException {
        return Files.createDirectories(folder.resolve("games"));
    }

    @Test
    void aFaultyGameHarmsOnlyItsOwnMatchAndTheOperatorIsTold() throws IOException {
        Jars.faulty(games().resolve("faulty.jar"), source -> source);
        Files.writeString(games().resolve("broken.jar"), "no jar");
        try (var server = Server.launch(folder, settings)) {
            var ada = server.ready().signUp();
            Server.run(folder, Map.of(), "operator", ada.name());
            var sound = ada.create("faulty", "me");
            var stuck = new ArrayList<String>();
            for (var way : List.of("throwing", "looping", "recursing", "hoarding", "advancing")) {
                var match = ada.create("faulty", "me");
                assertThat(refused(409, "game-failed", ada.post(match + "/commands", "go " + way))
                                .getString("detail"))
                        .doesNotContain("42");
                assertThat(ada.version(match)).isEqualTo(2);
                stuck.add(match);
            }
            var flooded = ada.create("faulty", "me");
            ada.play(flooded, "go listing");
            refused(409, "game-failed", ada.get(flooded + "/legal"));
            stuck.add(flooded);

            var untold = ada.create("faulty", "me");
            refused(409, "game-failed", ada.post(untold + "/commands", "go telling"));
            stuck.add(untold);
            try (var zip = new ZipFile(
                    Files.write(folder.resolve("ada.zip"), ada.get("/me/export").asByteArray())
                            .toFile())) {
                assertThat(zip.stream().map(ZipEntry::getName))
                        .contains(
                                untold.replace("/matches", "unreadable") + ".txt",
                                sound.replace("/matches", "unfinished") + ".jsonl");
            }

            ada.play(sound, "go well");
            assertThat(ada.listed("/me/inbox?include=legal")).contains(sound).doesNotContain(flooded);
            await().untilAsserted(() ->
                    assertThat(ada.listed("/operator/stuck-matches")).containsExactlyInAnyOrderElementsOf(stuck));
            assertThat(ada.post("/operator" + flooded + "/abort").statusCode()).isEqualTo(204);
            assertThat(server.output())
                    .contains("broken.jar is not loaded", "The game faulty failed in decide", "never stops advancing")
                    .doesNotContain("A request failed");
            assertThat(RestAssured.given().port(server.port).get("/q/openapi").asString())
                    .contains("FaultyGoCommand");
        }
    }

    @Test
    void withoutItsJarAMatchWaitsWithItsClockStoppedAndThenGoesOn() throws IOException {
        var jar = Files.copy(Jars.OF_THE_FIRST_RELEASE, games().resolve("old.jar"));
        Client ada;
        Client bo;
        String match;
        Instant deadline;
        try (var server = Server.launch(folder, settings)) {
            ada = server.ready().signUp();
            bo = ada.signUp();
            ok(200, ada.post(ada.start("old-stone", bo) + "/resign"));
            match = ada.create(
                    "old-stone", List.of("me", "open"), Map.of("clock", Map.of("perTurn", "PT30S", "bank", "PT0S")));
            deadline = Instant.parse(ok(200, bo.post(match + "/join")).getString("seats[0].deadline"));
        }

        var away = Files.move(jar, folder.resolve("old.jar"));
        try (var server = Server.launch(folder, settings)) {
            ada = ada.on(server.ready().port());
            assertThat(refused(409, "game-unavailable", ada.get(match)).getString("detail"))
                    .contains("old-stone", "clocks stopped");
            refused(409, "game-unavailable", ada.post(match + "/commands", "remove 1"));
            assertThat(ada.read("/matches").getList("items.status")).containsExactly("running", "finished");
            assertThat(ada.read("/matches").getString("items[0].seats[0].deadline"))
                    .isNull();
            assertThat(ada.listed("/results")).hasSize(1);
            assertThat(ada.listed("/me/inbox")).isEmpty();
            ok(200, ada.get("/players/" + ada.name()));
            assertThat(Server.run(folder, settings, "rebuild")).contains("their games are not loaded: 2");
            Server.run(folder, settings, "backup", "all.zip");
            await().until(() -> Instant.now().isAfter(deadline.plusSeconds(2)));
            assertThat(server.output())
                    .contains("The game old-stone has matches here")
                    .doesNotContain("ERROR");
        }

        Files.move(away, jar);
        try (var server = Server.launch(folder, settings)) {
            ada = ada.on(server.ready().port());
            assertThat(ada.listed("/me/inbox")).containsExactly(match);
            ada.play(match, "remove 1");
            assertThat(ada.read(match + "/log?after=3").getList("items.text"))
                    .containsExactly("restore-time", "remove 1");
        }
    }
}
