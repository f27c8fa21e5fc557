package dev.turnpost.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.turnpost.Suite;
import dev.turnpost.gamejars.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/tutorial.md block by block, in a folder with nothing but the jar and the library. */
@Tag(Suite.LONG)
class TutorialIT {
    private static final Pattern FILE_OR_BLOCK = Pattern.compile("(?s)```(\\w+)\n(.*?)```|`(sealed-bids/src/[^`]+)`");

    @TempDir
    Path folder;

    private String output = "";
    private final List<Integer> statuses = new ArrayList<>();

    @Test
    void itLeadsToAGameWithASecretThatIsPlayedByMailAgainstABot() throws Exception {
        copyJars();
        Path file = null;
        for (var step : FILE_OR_BLOCK
                .matcher(Files.readString(Path.of("docs/tutorial.md")))
                .results()
                .toList()) {
            var block = step.group(2);
            if (block == null) {
                file = folder.resolve(step.group(3));
            } else if (step.group(1).equals("text")) {
                assertThat(output).contains(block.lines().toList());
            } else if (step.group(1).equals("diff")) {
                var place = block.replaceAll("(?m)^\\+.*\n", "").replaceAll("(?m)^ ", "");
                assertThat(Files.readString(file)).containsOnlyOnce(place);
                Files.writeString(file, Files.readString(file).replace(place, block.replaceAll("(?m)^[ +]", "")));
            } else if (!step.group(1).equals("sh")) {
                assertThat(file).exists();
                Files.writeString(file, block);
            } else if (block.contains("TURNPOST_GAMES_DIR")) {
                playByMail(block);
            } else {
                run(block);
            }
        }
        assertThat(statuses).as(output).containsExactly(0, 0, 1, 0);
        assertThat(output).as("the last step was played").contains("All is sold.");
    }

    @Test
    void theFirstGameIsShortAndTheLibraryIsSlim() throws IOException {
        assertThat(Files.readAllLines(Path.of("src/main/new-game/src/main/java/game/MyGameRules.java")))
                .hasSizeLessThan(80);
        for (var part :
                Map.of("", "class", "-sources", "java", "-javadoc", "html").entrySet()) {
            try (var jar = new ZipFile("target/turnpost-kit" + part.getKey() + ".jar")) {
                assertThat(jar.stream()
                                .map(ZipEntry::getName)
                                .filter(name -> name.contains("dev/turnpost/") && name.contains(".")))
                        .contains(
                                "dev/turnpost/kit/Tabletop." + part.getValue(),
                                "dev/turnpost/rules/Game." + part.getValue())
                        .allMatch(name -> name.matches("dev/turnpost/(rules|kit)/.*"));
            }
        }
    }

    @Test
    void checkGamePassesTheServersOwnGameWithSecrets() throws Exception {
        copyJars();
        run("java -jar turnpost.jar check-game turnpost.jar --game tea-wars");
        assertThat(output).contains("No rule is broken", "No secret was seen", "With 4 seats", "Days by mail");
        assertThat(statuses).containsExactly(0);
    }

    @Test
    void checkGameFindsWhatDiffersOnlyFromOneRunOfJavaToTheNext() throws Exception {
        copyJars();
        Jars.faulty(
                folder.resolve("odd.jar"),
                source -> source.replace("List.of(Way.values())", "List.of(Way.WELL)")
                        .replace("\"It goes on.\"", "ProcessHandle.current().pid() + \".\""));
        run("java -jar turnpost.jar check-game odd.jar");
        assertThat(output).contains("not deterministic", "In a second run of Java", "1 seat and 1 command");
        assertThat(statuses).containsExactly(1);
    }

    private void copyJars() throws IOException {
        for (var jar : List.of("turnpost.jar", "turnpost-kit.jar")) {
            Files.copy(Path.of("target", jar), folder.resolve(jar));
        }
    }

    private void run(String commands) throws Exception {
        var keys = Files.writeString(folder.resolve("keys"), "mark b2\n");
        var shell = new ProcessBuilder("sh", "-ec", commands)
                .directory(folder.toFile())
                .redirectInput(keys.toFile())
                .redirectErrorStream(true)
                .start();
        output = new String(shell.getInputStream().readAllBytes(), UTF_8);
        statuses.add(shell.waitFor());
    }

    private void playByMail(String commands) throws IOException {
        try (var server = new Server(folder, Server.freePort(), Map.of(), List.of("sh", "-ec", commands))) {
            var ada = server.ready().signUp();
            var match = ada.create("sealed-bids", "me", "bot");
            for (int round = 0; round < 3; round++) {
                int bids = 2 * round + 1;
                await().until(() -> ada.version(match) == 2 + bids);
                ada.post(
                                "/me/letters/" + ada.read("/me/letters").getString("[0].id") + "/replies",
                                Map.of("text", "bid 3"))
                        .then()
                        .statusCode(204);
            }
            assertThat(ada.read(match + "/log?after=2").getList("items.text"))
                    .containsExactly("secret", "bid 3", "secret", "bid 3", "secret", "bid 3");
            output = ada.get("/me/letters/" + ada.read("/me/letters").getString("[0].id"))
                    .asString();
        }
    }
}
