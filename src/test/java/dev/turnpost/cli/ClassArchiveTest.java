package dev.turnpost.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassArchiveTest {
    @Test
    void clearingLeavesTheOperatorsOwnFiles(@TempDir Path folder) throws IOException {
        for (var name : List.of("0123456789abcdef.jsa", "0123456789abcdef.4711", "Main.class", "pupils.list")) {
            Files.createFile(folder.resolve(name));
        }
        Files.createDirectories(folder.resolve("chess/year-one"));

        assertThat(ClassArchive.clear(folder, "fedcba9876543210")).isTrue();

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("Main.class", "pupils.list", "chess");
    }
}
