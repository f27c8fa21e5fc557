package dev.turnpost.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.turnpost.kit.Description;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "new-game",
        description =
                "Writes a Maven project with a working game, its rules page and a test, into a new folder of that name.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class NewGameCommand extends Subcommand {
    private static final String LIBRARY = "turnpost-kit";
    private static final List<String> FILES = List.of(
            "pom.xml",
            "src/main/java/game/MyGameRules.java",
            "src/main/resources/META-INF/services/dev.turnpost.rules.Game",
            "src/main/resources/rules/my-game.md",
            "src/test/java/game/MyGameRulesTest.java");

    @CommandLine.Parameters(paramLabel = "NAME", description = "Such as night-market, \"Night Market\" or NightMarket.")
    private String name;

    @CommandLine.Option(
            names = "--library",
            paramLabel = "JAR",
            description = "Where turnpost-kit.jar is, if not beside this jar.")
    private @Nullable Path library;

    @CommandLine.Option(
            names = "--in",
            paramLabel = "FOLDER",
            description = "Where to make the new folder, if not here.")
    private Path parent = Path.of("");

    @Override
    public Integer call() {
        String id =
                name.strip().replaceAll("(?<=[a-z0-9])(?=[A-Z])|[\\h_-]+", "-").toLowerCase(Locale.ROOT);
        if (!Description.isId(id)) {
            throw misuse(
                    "NAME must begin with a letter, and be up to 40 letters from a to z, digits, spaces and hyphens, not "
                            + Words.quoted(name) + ".");
        }
        if (Catalogue.installed().find(id).isPresent()) {
            throw misuse("The server has a game " + id + " of its own. Choose another name.");
        }
        Path kit = library != null
                ? library
                : Path.of(System.getProperty("java.class.path")).resolveSibling(LIBRARY + ".jar");
        if (!Files.isRegularFile(kit)) {
            throw new CommandFailure("There is no " + kit
                    + ". The build makes it beside the server's jar; --library says where else it is.");
        }
        Path project = parent.resolve(id);
        if (Files.exists(project)) {
            throw new CommandFailure("There is a " + project + " already, and nothing is overwritten.");
        }
        try {
            write(project, id);
            copy(kit, Files.createDirectory(project.resolve("lib")));
        } catch (IOException e) {
            throw CommandFailure.of("write", project, e);
        }
        out().printf("""
                Wrote %1$s, with noughts and crosses to begin from. Next:

                  mvn -q -f %1$s package
                  java -jar turnpost.jar play %1$s/target/%2$s.jar
                  java -jar turnpost.jar check-game %1$s/target/%2$s.jar
                """, project, id);
        return 0;
    }

    private static void write(Path project, String id) throws IOException {
        String title = Stream.of(id.split("-", -1)).map(Words::capitalised).collect(joining(" "));
        Map<String, String> names = Map.of("my-game", id, "My Game", title, "MyGame", title.replace(" ", ""));
        UnaryOperator<String> naming = text -> Pattern.compile(String.join("|", names.keySet()))
                .matcher(text)
                .replaceAll(found -> names.get(found.group()));
        for (String file : FILES) {
            try (InputStream template = requireNonNull(NewGameCommand.class.getResourceAsStream("/new-game/" + file))) {
                Path target = project.resolve(naming.apply(file));
                Files.createDirectories(target.getParent());
                Files.writeString(target, naming.apply(new String(template.readAllBytes(), UTF_8)));
            }
        }
    }

    /** With its sources and its Javadoc, where they lie beside it. */
    private static void copy(Path kit, Path into) throws IOException {
        Files.copy(kit, into.resolve(LIBRARY + ".jar"));
        for (String companion : List.of(LIBRARY + "-sources.jar", LIBRARY + "-javadoc.jar")) {
            if (Files.exists(kit.resolveSibling(companion))) {
                Files.copy(kit.resolveSibling(companion), into.resolve(companion));
            }
        }
    }
}
