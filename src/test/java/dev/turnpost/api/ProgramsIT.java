package dev.turnpost.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.turnpost.Suite;
import dev.turnpost.cli.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The programs that have nothing but the manual and the OpenAPI document, against the jar. */
@Tag(Suite.LONG)
class ProgramsIT {
    private static Server server;
    private static Client visitor;

    @BeforeAll
    static void serve(@TempDir Path folder) throws IOException {
        server = Server.launch(folder, Map.of());
        visitor = server.ready();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void theGeneratedTypeScriptClientGetsATokenAndPlaysEveryGameWithOneRequestATurn(@TempDir Path folder)
            throws Exception {
        var program = Path.of(".ci/node_modules/.cache/client/play.mjs");
        assertThat(program).as("npm --prefix .ci run check compiles it").exists();
        var log = folder.resolve("log");
        var client = new ProcessBuilder("node", program.toString(), "http://127.0.0.1:" + server.port)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            await().until(() -> Files.readString(log).contains("\n"));
            assertThat(Files.readString(log)).startsWith("Enter ");
            Client.ok(
                    200,
                    visitor.signUp().post("/me/devices/" + Files.readString(log).split(" ", -1)[1] + "/approve"));
            await().atMost(Server.PATIENCE).until(() -> !client.isAlive());
            assertThat(Files.readString(log)).endsWith("Played 15 turns of 5 games with 15 requests.\n");
        } finally {
            client.destroy();
        }
    }

    @Test
    void theManualsPythonBotPlaysAMatchAsPrinted() throws Exception {
        var source = Pattern.compile("(?s)```python\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/programs.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        var ada = visitor.signUp();
        var match =
                ada.create("adjacent-lands", List.of("me", "bot:random"), Map.of("options", Map.of("turnLimit", 5)));
        var builder = new ProcessBuilder("python3", "-c", source.replace(":8080", ":" + server.port))
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("TOKEN", ada.narrowedTo("read", "play").token());
        var bot = builder.start();
        try {
            await().untilAsserted(() ->
                    assertThat(ada.read(match).getString("status")).isEqualTo("finished"));
        } finally {
            bot.destroy();
        }
    }
}
