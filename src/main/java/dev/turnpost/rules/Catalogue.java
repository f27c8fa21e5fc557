package dev.turnpost.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.turnpost.rules.codec.Notation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Function;

/** The games that can be played. */
public final class Catalogue {
    private final Map<String, Game<?, ?, ?>> games = new TreeMap<>();

    private final Function<String, RuntimeException> ifMissing;

    public Catalogue(List<? extends Game<?, ?, ?>> games) {
        this(games, id -> new IllegalStateException("The game " + id + " is not installed"));
    }

    /** {@code ifMissing} makes what {@link #get} throws. */
    public Catalogue(List<? extends Game<?, ?, ?>> games, Function<String, RuntimeException> ifMissing) {
        this.ifMissing = ifMissing;
        for (Game<?, ?, ?> game : games) {
            if (this.games.put(game.about().id(), game) != null) {
                throw new IllegalArgumentException(
                        "Two games have the id " + game.about().id());
            }
        }
    }

    public static Catalogue installed() {
        List<Game<?, ?, ?>> found = new ArrayList<>();
        for (Game<?, ?, ?> game : ServiceLoader.load(Game.class, Game.class.getClassLoader())) {
            found.add(game);
        }
        return new Catalogue(found);
    }

    /** In the order of their ids. */
    public List<Game<?, ?, ?>> all() {
        return List.copyOf(games.values());
    }

    public List<String> ids() {
        return List.copyOf(games.keySet());
    }

    public Optional<Game<?, ?, ?>> find(String id) {
        return Optional.ofNullable(games.get(id));
    }

    /** For an id that came from a log. */
    public Game<?, ?, ?> get(String id) {
        return find(id).orElseThrow(() -> ifMissing.apply(id));
    }

    /** How to play a game, in Markdown: its page {@code /rules/ID.md}, or else its summary and its commands. */
    public static String rules(Game<?, ?, ?> game) {
        About about = game.about();
        try (InputStream in = game.commandType().getResourceAsStream("/rules/" + about.id() + ".md")) {
            return in != null
                    ? new String(in.readAllBytes(), UTF_8)
                    : Notation.of(game.commandType()).usage().stream()
                            .map(usage -> "- `" + usage + "`\n")
                            .collect(joining("", "# " + about.title() + "\n\n" + about.summary() + "\n\n", ""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
