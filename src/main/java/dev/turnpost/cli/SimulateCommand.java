package dev.turnpost.cli;

import dev.turnpost.bots.SelfPlay;
import dev.turnpost.bots.Tally;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Spelling;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine;
import picocli.CommandLine.Option;

@CommandLine.Command(
        name = "simulate",
        showDefaultValues = true,
        description = "Plays bots against each other on all cores, and reports how they did. Needs no database.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class SimulateCommand extends Subcommand {
    private static final int MOST_MATCHES = 1_000_000;
    private static final int MOST_EFFORT = 1_000;

    @CommandLine.Parameters(paramLabel = "GAME", description = "A game's id, or its jar.")
    private String id;

    @Option(
            names = "--seats",
            required = true,
            split = ",",
            paramLabel = "BOT",
            description = "random, steady or strong for each seat. They move on by one seat with each match.")
    private List<String> seats;

    @Option(names = "--matches", paramLabel = "N", defaultValue = "100", description = "How many to play.")
    private int matches;

    @Option(
            names = "--seed",
            paramLabel = "S",
            defaultValue = "1",
            description = "The same seed gives the same matches.")
    private long seed;

    @Option(names = "--options", paramLabel = "JSON", defaultValue = "{}", description = "The game's options.")
    private String options;

    @Option(
            names = "--effort",
            paramLabel = "PERCENT",
            defaultValue = "100",
            description = "How much of its budget a strong bot may spend.")
    private int effort;

    @Option(
            names = "--tally",
            split = ",",
            paramLabel = "TYPE",
            showDefaultValue = CommandLine.Help.Visibility.NEVER,
            description =
                    "For a type of command, the wins of the seats that sent it; for a type of event, the matches in which it came.")
    private List<String> watched = List.of();

    @Override
    public Integer call() {
        SelfPlay<?, ?, ?> selfPlay = selfPlay();
        Tally tally = new Tally(Lists.map(watched, type -> type(selfPlay.game(), type)));
        long start = System.nanoTime();
        try (ProgressBar bar = ProgressBars.of(id, matches, err())) {
            // Matches differ much in length, so each core takes the next one as it becomes free.
            AtomicInteger next = new AtomicInteger();
            IntStream.range(0, Runtime.getRuntime().availableProcessors())
                    .parallel()
                    .forEach(core -> {
                        for (int number = next.getAndIncrement(); number < matches; number = next.getAndIncrement()) {
                            tally.add(selfPlay.play(number));
                            bar.step();
                        }
                    });
        }
        out().append(tally.report(Duration.ofNanos(System.nanoTime() - start))).flush();
        return 0;
    }

    private SelfPlay<?, ?, ?> selfPlay() {
        Game<?, ?, ?> game = game(id);
        requireWithin(
                "The number of --seats of " + game.about().title(),
                seats.size(),
                game.about().minSeats(),
                game.about().maxSeats());
        requireWithin("--matches", matches, 1, MOST_MATCHES);
        requireWithin("--effort", effort, 1, MOST_EFFORT);
        try {
            return SelfPlay.of(game, json(options), Lists.map(seats, Codec.of(BotLevel.class)::read), effort, seed);

        } catch (Malformed fault) {
            throw misuse(String.valueOf(fault.getMessage()));
        }
    }

    private String type(Game<?, ?, ?> game, String typed) {
        List<String> types = Lists.concat(
                Codec.of(game.commandType()).names(), Codec.of(game.eventType()).names());
        if (!types.contains(Spelling.plain(typed))) {
            throw misuse(Spelling.unknown("command or event", typed, types));
        }
        return Spelling.plain(typed);
    }
}
