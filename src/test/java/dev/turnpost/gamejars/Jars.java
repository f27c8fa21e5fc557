package dev.turnpost.gamejars;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.rules.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;

/** Builds games' jars from source, so that their classes are not on the tests' class path. */
public final class Jars {
    public static final Path OF_THE_FIRST_RELEASE = Path.of("src/test/resources/game-jars/833d496.jar");

    private Jars() {}

    /** {@code change} rewrites the source of the game that fails on request. */
    public static Path faulty(Path jar, UnaryOperator<String> change) throws IOException {
        var work = Files.createTempDirectory(jar.getParent(), "build");
        var source = Files.writeString(
                work.resolve("Faulty.java"),
                change.apply(Files.readString(Path.of("src/test/resources/game-jars/Faulty.java"))));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                classes(),
                                "-d",
                                work.toString(),
                                source.toString()))
                .isZero();
        try (var out = new JarOutputStream(Files.newOutputStream(jar));
                var classes = Files.list(work.resolve("outside"))) {
            out.putNextEntry(new JarEntry("META-INF/services/" + Game.class.getName()));
            out.write("outside.Faulty".getBytes(UTF_8));
            for (var file : classes.toList()) {
                out.putNextEntry(new JarEntry("outside/" + file.getFileName()));
                Files.copy(file, out);
            }
        }
        return jar;
    }

    private static String classes() {
        return Game.class.getProtectionDomain().getCodeSource().getLocation().getPath();
    }
}
