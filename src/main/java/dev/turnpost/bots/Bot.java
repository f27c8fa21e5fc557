package dev.turnpost.bots;

import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Sight;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Chooses commands for a seat. It sees only what the seat may see, and rolls dice of its own. */
@FunctionalInterface
public interface Bot {
    /** How long a bot may think in a game from another jar, so that slow rules do not keep other matches' bots waiting. */
    Duration TIME_FOR_FOREIGN_RULES = Duration.ofSeconds(2);

    /** One of the legal commands of the viewer, who is awaited. */
    Command choose(Sight<?, ?, ?> sight, Dice dice);

    /** A bot for one turn. {@code effort} is the percentage of the usual budget of work that it may spend on a command. */
    static Bot of(BotLevel level, int effort) {
        return of(level, effort, Optional.empty());
    }

    /** With a limit of {@code time}, a seed no longer fixes its play. That is for rules whose speed is not known. */
    static Bot of(BotLevel level, int effort, Optional<Duration> time) {
        return switch (level) {
            case RANDOM -> (sight, dice) -> dice.pick(sight.legal());
            case STEADY -> (sight, dice) -> Search.from(sight, dice, 0, time).best();
            case STRONG -> new StrongBot(effort, time);
        };
    }

    /** A bot that reports a failure of this one and takes any legal command, so that the match goes on. */
    default Bot orAnyLegal(Consumer<Throwable> report) {
        return (sight, dice) -> {
            List<? extends Command> legal = sight.legal();
            try {
                Command command = choose(sight, dice);
                if (legal.contains(command)) {
                    return command;
                }
                report.accept(new IllegalStateException("It chose a command that is not legal"));
            } catch (RuntimeException | StackOverflowError failure) {
                report.accept(failure);
            }
            return dice.pick(legal);
        };
    }
}
