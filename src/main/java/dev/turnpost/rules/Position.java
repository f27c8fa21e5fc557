package dev.turnpost.rules;

import dev.turnpost.rules.codec.Codec;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;

/** A game in one state, secrets included. It lets the platform play a game without knowing its types. */
public record Position<S extends Record, C extends Command, E extends Event>(Game<S, C, E> game, S state) {
    private static final int MOST_AUTOMATIC_STEPS = 100_000;

    public static <S extends Record, C extends Command, E extends Event> Position<S, C, E> initial(Game<S, C, E> game) {
        return new Position<>(game, game.initial());
    }

    /** Reads back what {@link #json} wrote. */
    public static <S extends Record, C extends Command, E extends Event> Position<S, C, E> read(
            Game<S, C, E> game, Object json) {
        return new Position<>(game, codec(game).read(json));
    }

    /** Reads back what {@link Codec#packed} made of a state. */
    public static <S extends Record, C extends Command, E extends Event> Position<S, C, E> unpack(
            Game<S, C, E> game, ByteBuffer bytes) {
        return new Position<>(game, codec(game).unpack(bytes));
    }

    @SuppressWarnings("unchecked") // Records are final, so a state's class is S itself.
    private static <S extends Record> Codec<S> codec(Game<S, ?, ?> game) {
        return Codec.of((Class<S>) game.initial().getClass());
    }

    public Object json() {
        return Codec.json(state);
    }

    public Position<S, C, E> after(List<? extends Event> events) {
        S next = state;
        for (Event event : events) {
            next = game.evolve(next, game.eventType().cast(event));
        }
        return new Position<>(game, next);
    }

    public Map<Seat, Turn> awaited() {
        return game.awaited(state);
    }

    public Optional<Result> result() {
        return game.result(state);
    }

    public Decision<E> decide(Seat seat, Command command, Dice dice) {
        return game.decide(state, seat, game.commandType().cast(command), dice);
    }

    /** A command that the server sends for a seat, as {@link Game#forced} gives it. */
    public record Forced(Seat seat, Command command) {}

    public Optional<Forced> forced() {
        for (Seat seat : new TreeSet<>(awaited().keySet())) {
            Optional<C> command = game.forced(state, seat);
            if (command.isPresent()) {
                return Optional.of(new Forced(seat, command.get()));
            }
        }
        return Optional.empty();
    }

    /** One automatic step. */
    public record Step<E extends Event>(Position<?, ?, E> before, List<E> events, Position<?, ?, E> after) {}

    /** Takes every automatic step that is due, and reports each as soon as it is complete. */
    public Position<S, C, E> settle(Dice dice, Consumer<? super Step<E>> steps) {
        Position<S, C, E> position = this;
        for (int step = 0; step < MOST_AUTOMATIC_STEPS; step++) {
            List<E> events = position.result().isPresent() ? List.of() : game.advance(position.state, dice);
            if (events.isEmpty()) {
                return position;
            }
            Position<S, C, E> next = position.after(events);
            steps.accept(new Step<>(position, events, next));
            position = next;
        }
        throw new IllegalStateException(game.about().id() + " advances without end");
    }

    public Optional<Timekeeping.Timer> timer() {
        return game.timekeeping().flatMap(time -> time.timer(state));
    }

    public List<E> expireTimer(Dice dice) {
        return game.timekeeping().orElseThrow().expire(state, dice);
    }

    /** What the rules do when the seat's own clock runs out. With no events, that is left to a bot. */
    public List<E> timeOut(Seat seat, Dice dice) {
        return game.timekeeping().map(time -> time.timeOut(state, seat, dice)).orElse(List.of());
    }

    public Sight<S, C, E> seenBy(Viewer viewer) {
        return new Sight<>(game, state, viewer);
    }

    /** Whether no event has reached it yet. */
    public boolean isInitial() {
        return state.equals(game.initial());
    }
}
