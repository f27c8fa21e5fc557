package dev.turnpost.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnpost.gamejars.GameFolder;
import dev.turnpost.gamejars.GameJar;
import dev.turnpost.kit.Description;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.codec.Spelling;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** What the commands beside serving share. */
@CommandLine.Command(mixinStandardHelpOptions = true, versionProvider = ServeCommand.Version.class, sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
abstract class Subcommand implements Callable<Integer> {
    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    PrintWriter err() {
        return spec.commandLine().getErr();
    }

    CommandLine.ParameterException misuse(String sentence) {
        return new CommandLine.ParameterException(spec.commandLine(), sentence);
    }

    void requireWithin(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw misuse(name + " must be " + (least == most ? least : "from " + least + " to " + most) + ", not "
                    + value + ".");
        }
    }

    /** The server's own games, and those in {@code TURNPOST_GAMES_DIR}. */
    Catalogue catalogue() {
        return GameFolder.catalogue(
                settings().find("turnpost.games-dir").map(Path::of), err()::println, fault -> fault);
    }

    /** A game's id, or a jar with one game. */
    Game<?, ?, ?> game(String typed) {
        if (typed.toLowerCase(Locale.ROOT).endsWith(".jar")) {
            List<Game<?, ?, ?>> games = GameJar.load(Path.of(typed), fault -> fault);
            if (games.size() > 1) {
                throw misuse("That jar has several games. Put it into TURNPOST_GAMES_DIR, and name one by its id.");
            }
            Description.faults(games.get(0)).stream().findFirst().ifPresent(fault -> {
                throw new CommandFailure(fault);
            });
            return games.get(0);
        }
        Catalogue catalogue = catalogue();
        return catalogue
                .find(Spelling.plain(typed))
                .orElseThrow(() -> misuse(Spelling.unknown("game", typed, catalogue.ids())));
    }

    /** The value of {@code --options}. */
    Object json(String options) {
        try {
            Object json = new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                    .readValue(options, Object.class);
            return requireNonNullElse(json, Map.of());
        } catch (JsonProcessingException fault) {
            throw misuse("--options is not JSON: " + fault.getOriginalMessage());
        }
    }

    StartupSettings settings() {
        return ((ServeCommand) spec.root().userObject()).settings;
    }
}
