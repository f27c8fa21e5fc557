package dev.turnpost.bots;

import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Options;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.WatchedDice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Matches between bots, with no log and no database.
 *
 * @param lineup by seat in the first match; it moves on by one seat with each match
 * @param effort as {@link Bot#of} takes it
 */
public record SelfPlay<S extends Record, C extends Command, E extends Event>(
        Game<S, C, E> game, Options<?, E> options, List<BotLevel> lineup, int effort, long seed) {
    /** A server aborts a match of this length too. */
    private static final int MOST_COMMANDS = 10_000;
    /** {@code nanos} is the time that the bot took to choose. */
    public record Move(Seat seat, Command command, long nanos) {}

    /** {@code bots} is by seat. A match that was too long has no result. */
    public record Played(List<BotLevel> bots, List<Move> moves, List<Event> events, Optional<Result> result, int days) {
        public boolean wonBy(Seat seat) {
            return result.filter(it -> it.winners().contains(seat)).isPresent();
        }
    }

    /** Throws {@link Malformed} if the options cannot be read or played. */
    public static <S extends Record, C extends Command, E extends Event> SelfPlay<S, C, E> of(
            Game<S, C, E> game, Object json, List<BotLevel> lineup, int effort, long seed) {
        Options<?, E> options = Options.read(game.setup(), json);
        options.open(lineup.size(), WatchedDice.forTrial());
        return new SelfPlay<>(game, options, lineup, effort, seed);
    }

    /** The same number always gives the same match, whatever is played beside it. */
    public Played play(int number) {
        List<BotLevel> bots = new ArrayList<>(lineup);
        Collections.rotate(bots, number);
        SplittableRandom random = new SplittableRandom(new SplittableRandom(seed).nextLong() + number);
        Dice dice = random.split()::nextInt;
        Dice botsDice = random.split()::nextInt;

        List<Move> moves = new ArrayList<>();
        List<Event> events = new ArrayList<>();
        Position<S, C, E> position = follow(Position.initial(game), options.open(bots.size(), dice), dice, events);
        Days days = new Days();
        TurnBots atWork = new TurnBots(effort);
        while (position.result().isEmpty() && moves.size() < MOST_COMMANDS) {
            days.await(position.awaited());
            Optional<Position.Forced> forced = position.forced();
            Seat seat = forced.isPresent()
                    ? forced.get().seat()
                    : Collections.min(position.awaited().keySet());
            long start = System.nanoTime();
            Command command;
            if (forced.isPresent()) {
                command = forced.get().command();
            } else {
                command = atWork.choose(position, seat, bots.get(seat.index()), botsDice);
                days.play(seat);
            }
            moves.add(new Move(seat, command, System.nanoTime() - start));
            position = follow(position, position.decide(seat, command, dice).orThrow(), dice, events);
        }
        return new Played(List.copyOf(bots), moves, events, position.result(), days.count());
    }

    private Position<S, C, E> follow(Position<S, C, E> position, List<E> causes, Dice dice, List<Event> events) {
        events.addAll(causes);
        return position.after(causes).settle(dice, step -> events.addAll(step.events()));
    }
}
