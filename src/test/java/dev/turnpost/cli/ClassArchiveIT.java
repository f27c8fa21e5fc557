package dev.turnpost.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.turnpost.Suite;
import dev.turnpost.api.Client;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag(Suite.LONG)
class ClassArchiveIT {
    private static final Map<String, String> ON = Map.of("TURNPOST_QUICK_RESTART", "true");

    private static Optional<Path> archive(Path folder) throws IOException {
        try (var files = Files.list(folder.resolve("data/classes"))) {
            return files.filter(file -> file.toString().endsWith(".jsa")).findAny();
        }
    }

    private static boolean servesFromTheArchive(Path folder) throws IOException {
        try (var server =
                Server.launch(folder, Server.freePort(), ON, List.of("-Xmx512m", "-XX:TieredStopAtLevel=1"))) {
            Client.ok(200, server.ready().get("/matches"));
            assertThat(server.ready().request().basePath("").get("/q/openapi").asString())
                    .contains("submitTurn");
            assertThat(server.process.info().arguments().orElseThrow()).contains("-XX:+UseParallelGC");
            return Files.readString(Path.of("/proc/" + server.process.pid() + "/maps"))
                    .contains("data/classes");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theSameProcessMapsTheArchiveOfAnEarlierStartUnlessItIsDamaged(@TempDir Path folder) throws IOException {
        assertThat(servesFromTheArchive(folder)).isFalse();
        var archive = await().atMost(Duration.ofMinutes(10))
                .until(() -> archive(folder), Optional::isPresent)
                .orElseThrow();
        assertThat(servesFromTheArchive(folder)).isTrue();

        assertThat(archive.toFile().setWritable(true)).isTrue();
        try (var file = new RandomAccessFile(archive.toFile(), "rw")) {
            file.seek(file.length() / 3);
            file.write(new byte[1 << 20]);
        }
        assertThat(servesFromTheArchive(folder)).isFalse();
    }
}
