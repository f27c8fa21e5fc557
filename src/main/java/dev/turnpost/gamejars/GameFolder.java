package dev.turnpost.gamejars;

import dev.turnpost.kit.Description;
import dev.turnpost.match.Refusal;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The server's own games, and those of every jar in a folder. */
public final class GameFolder {
    private GameFolder() {}

    /**
     * Loads what it can.
     *
     * @param complaints is given a line for each jar or game that is left out
     * @param failing makes what a game throws when its code fails
     */
    public static Catalogue catalogue(
            Optional<Path> folder, Consumer<String> complaints, Function<GameFault, RuntimeException> failing) {
        List<Game<?, ?, ?>> games = new ArrayList<>(Catalogue.installed().all());
        Map<String, String> owners = new HashMap<>();
        games.forEach(game -> owners.put(game.about().id(), "one of the server's own games"));
        for (Path jar : folder.map(it -> jars(it, complaints)).orElse(List.of())) {
            try {
                for (Game<?, ?, ?> game : GameJar.load(jar, failing)) {
                    String id = game.about().id();
                    Optional<String> objection = Optional.ofNullable(owners.get(id))
                            .map(owner -> "Its id is taken by " + owner + ".")
                            .or(() -> Description.faults(game).stream().findFirst());
                    objection.ifPresentOrElse(
                            why -> complaints.accept("The game " + Words.quoted(String.valueOf(id)) + " of "
                                    + jar.getFileName() + " is not loaded. " + why),
                            () -> {
                                games.add(game);
                                owners.put(id, jar.getFileName().toString());
                            });
                }
            } catch (GameJar.Unusable unusable) {
                complaints.accept(String.valueOf(unusable.getMessage()));
            }
        }
        return new Catalogue(games, Refusal::noSuchGame);
    }

    /** In the order of their names, so that every node settles a clash of ids alike. A hidden file is an editor's or a copier's. */
    private static List<Path> jars(Path folder, Consumer<String> complaints) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches("(?i)[^.].*\\.jar"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            complaints.accept("No game is loaded from TURNPOST_GAMES_DIR: " + folder.toAbsolutePath()
                    + " is not a folder that can be read.");
            return List.of();
        }
    }
}
