package dev.turnpost.gamejars;

import static java.util.stream.Collectors.joining;

import dev.turnpost.rules.Game;
import dev.turnpost.rules.Sha256;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** The games in one jar. */
public final class GameJar {
    private GameJar() {}

    /** Why a jar cannot be used, in one line that names it. */
    public static final class Unusable extends RuntimeException {
        Unusable(Path jar, String why) {
            super(jar.getFileName() + " is not loaded: " + why.replaceAll("\\s*\\R\\s*", " "));
        }
    }

    /** Throws {@link Unusable}. {@code failing} makes what a game throws when its code fails later. */
    public static List<Game<?, ?, ?>> load(Path jar, Function<GameFault, RuntimeException> failing) {
        List<Game<?, ?, ?>> games = new ArrayList<>();
        try {
            String edition = edition(jar);
            // It stays open, since a class is loaded when it is first used.
            GameLoader loader = new GameLoader(jar.toUri().toURL());
            Runaway.watching(() -> {
                for (Game<?, ?, ?> game : ServiceLoader.load(Game.class, loader)) {
                    games.add(Guard.around(game, edition, failing));
                }
                return games;
            });
        } catch (Throwable failure) {
            throw new Unusable(jar, cause(failure));
        }
        if (games.isEmpty()) {
            throw new Unusable(jar, "it names no game in META-INF/services/" + Game.class.getName() + ".");
        }
        return games;
    }

    private static String edition(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return Sha256.hex(
                    zip.stream().map(entry -> entry.getName() + entry.getCrc()).collect(joining()));
        }
    }

    private static String cause(Throwable failure) {
        if (failure instanceof ZipException) {
            return "it is not a jar, or is cut short.";
        }
        if (failure instanceof IOException) {
            return "it cannot be read.";
        }
        if (failure instanceof UnsupportedClassVersionError) {
            return "it was compiled for a newer Java than this one, which is "
                    + Runtime.version().feature() + ".";
        }
        if (failure instanceof NoClassDefFoundError) {
            return "it needs the class " + String.valueOf(failure.getMessage()).replace('/', '.')
                    + ", which is neither in it nor in this release.";
        }
        boolean explains = failure instanceof ServiceConfigurationError || failure instanceof Runaway.Stopped;
        return failure.getCause() != null
                ? cause(failure.getCause())
                : explains ? failure.getMessage() + "." : failure + ".";
    }
}
