package dev.turnpost.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.turnpost.bots.SelfPlay;
import dev.turnpost.bots.Tally;
import dev.turnpost.gamejars.GameJar;
import dev.turnpost.kit.Conformance;
import dev.turnpost.kit.Description;
import dev.turnpost.kit.Finding;
import dev.turnpost.kit.Rule;
import dev.turnpost.rules.About;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Options;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Spelling;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "check-game",
        description =
                "Plays a jar's games at random, and says which of the rules for games they break, how fair their seats are, and how long they take. Needs no database.",
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {"0:No rule is broken.", "1:One is, or the jar cannot be loaded."})
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class CheckGameCommand extends Subcommand {
    private static final int MOST_MATCHES = 400;
    private static final Duration TIME_FOR_BOTS = Duration.ofSeconds(5);
    private static final int MATCHES_COMPARED = 8;
    private static final int COMMANDS_COMPARED = 60;

    @CommandLine.Parameters(paramLabel = "JAR", description = "A jar with one game or several.")
    private Path jar;

    @CommandLine.Option(names = "--game", paramLabel = "ID", description = "Check only this one.")
    private @Nullable String only;

    @CommandLine.Option(names = "--options", paramLabel = "JSON", description = "The game's options.")
    private String options = "{}";

    @CommandLine.Option(names = "--transcripts", hidden = true)
    private boolean printsTranscripts;

    @Override
    public Integer call() throws IOException {
        List<Game<?, ?, ?>> games = GameJar.load(jar, fault -> fault);
        List<Game<?, ?, ?>> chosen = Lists.filter(
                games,
                game -> only == null || Spelling.plain(only).equals(game.about().id()));
        if (chosen.isEmpty()) {
            throw misuse(Spelling.unknown(
                    "game",
                    requireNonNull(only),
                    Lists.map(games, game -> game.about().id())));
        }
        boolean allKept = true;
        for (Game<?, ?, ?> game : chosen) {
            Conformance<?, ?, ?> kit = Conformance.of(game).withOptions(json(options));
            if (printsTranscripts) {
                transcripts(kit).forEach(story -> out().println(line(story)));
            } else {
                allKept &= check(kit);
            }
        }
        return allKept ? 0 : 1;
    }

    private boolean check(Conformance<?, ?, ?> kit) throws IOException {
        Game<?, ?, ?> game = kit.game();
        About about = game.about();
        if (Description.faults(game).isEmpty()) {
            try {
                Options.read(game.setup(), kit.options());
            } catch (Malformed fault) {
                throw misuse("--options: " + fault.getMessage());
            }
        }
        out().println(about.title() + " (" + about.id() + ")");
        Conformance.Report report = kit.check();
        List<Finding> findings =
                report.findings().isEmpty() ? inAnotherRun(kit).stream().toList() : report.findings();
        findings.forEach(finding -> out().print("\n" + finding.text()));
        out().printf(
                        "%n%s in %d random matches with %d commands.%n",
                        findings.isEmpty()
                                ? "No rule is broken"
                                : findings.size() == 1 ? "1 rule is broken" : findings.size() + " rules are broken",
                        report.matches(),
                        report.commands());
        if (findings.isEmpty()) {
            out().println(
                            game.secrets().isPresent()
                                    ? "No secret was seen in a command, a preview, a refusal, a legal list, a sentence, a frame or a picture."
                                    : "It has no Secrets, so everybody sees every command and the whole state at once.");
            IntStream.rangeClosed(about.minSeats(), about.maxSeats()).forEach(seats -> playBots(kit, seats));
        }
        out().println();
        return findings.isEmpty();
    }

    private void playBots(Conformance<?, ?, ?> kit, int seats) {
        SelfPlay<?, ?, ?> bots =
                SelfPlay.of(kit.game(), kit.options(), Collections.nCopies(seats, BotLevel.STEADY), 1, 1);
        Tally tally = new Tally(List.of());
        long end = System.nanoTime() + TIME_FOR_BOTS.toNanos();
        for (int number = 0; number == 0 || (number < MOST_MATCHES && System.nanoTime() - end < 0); number++) {
            tally.add(bots.play(number));
        }
        out().append("\nWith " + Words.counted(seats, "seat") + ", " + tally.fairness())
                .flush();
    }

    /** The order of {@code Set.of} and of hashed enums differs from one run of Java to the next, and never within one. */
    private Optional<Finding> inAnotherRun(Conformance<?, ?, ?> kit) throws IOException {
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "check-game",
                        jar.toString(),
                        "--game",
                        kit.game().about().id(),
                        "--options",
                        options,
                        "--transcripts")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        List<List<String>> own = transcripts(kit);
        List<String> theirs = other.inputReader(UTF_8)
                .lines()
                .filter(line -> line.startsWith("="))
                .toList();
        if (theirs.size() != own.size()) {
            throw new CommandFailure("The game could not be played in a second run of Java.");
        }
        return IntStream.range(0, own.size())
                .filter(match -> !line(own.get(match)).equals(theirs.get(match)))
                .mapToObj(match -> {
                    int step = Arrays.mismatch(
                            line(own.get(match)).split(" ", -1),
                            theirs.get(match).split(" ", -1));
                    return new Finding(
                            Rule.NOT_DETERMINISTIC,
                            "In a second run of Java, the same rolls give another last line.",
                            kit.game().about().minSeats(),
                            own.get(match)
                                    .subList(0, Math.min(step, own.get(match).size())));
                })
                .min(Comparator.comparingInt(Finding::commands));
    }

    private static List<List<String>> transcripts(Conformance<?, ?, ?> kit) {
        return IntStream.rangeClosed(1, MATCHES_COMPARED)
                .mapToObj(seed -> kit.transcript(kit.game().about().minSeats(), seed + 1, COMMANDS_COMPARED))
                .toList();
    }

    /** A hash of each step, behind a mark that tells it from whatever the game prints. */
    private static String line(List<String> story) {
        return story.stream().map(step -> Sha256.hex(step).substring(0, 8)).collect(joining(" ", "= ", ""));
    }
}
