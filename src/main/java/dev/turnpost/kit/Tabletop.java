package dev.turnpost.kit;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Options;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Notation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A game's rules on the table, with no match around them: set up, play in notation, and look. A surprise is an {@link AssertionError}. */
public final class Tabletop<S extends Record, C extends Command, E extends Event> {
    /** For a step that must not roll. */
    public static final Dice NO_DICE = bound -> {
        throw new AssertionError("This step may not roll");
    };

    private final Game<S, C, E> game;
    private final List<E> events = new ArrayList<>();
    private final Dice dice;
    private Position<S, C, E> position;

    public Tabletop(Position<S, C, E> position, Dice dice) {
        this.game = position.game();
        this.dice = dice;
        this.position = position.settle(dice, step -> events.addAll(step.events()));
    }

    /** {@code options} is JSON as maps and lists. The dice are the same each time. */
    public static <S extends Record, C extends Command, E extends Event> Tabletop<S, C, E> open(
            Game<S, C, E> game, int seats, Object options) {
        Dice dice = new Random(1)::nextInt;
        return new Tabletop<>(
                Position.initial(game).after(Options.read(game.setup(), options).open(seats, dice)), dice);
    }

    /** With the game's default options. */
    public static <S extends Record, C extends Command, E extends Event> Tabletop<S, C, E> open(
            Game<S, C, E> game, int seats) {
        return open(game, seats, Map.of());
    }

    /** Plays each command for the first seat that is awaited. */
    public Tabletop<S, C, E> play(String... commands) {
        Arrays.stream(commands).forEach(command -> play(seat().number(), command));
        return this;
    }

    public Tabletop<S, C, E> play(int seat, String command) {
        Decision<E> decision = decide(new Seat(seat), command);
        if (decision instanceof Decision.Refused<E> refused) {
            throw new AssertionError(Words.quoted(command) + " is refused: " + refused.reason());
        }
        events.clear();
        events.addAll(decision.orThrow());
        position = position.after(events).settle(dice, step -> events.addAll(step.events()));
        return this;
    }

    /** Why the first awaited seat may not send that. */
    public String refusal(String command) {
        if (decide(seat(), command) instanceof Decision.Refused<E> refused) {
            return refused.reason();
        }
        throw new AssertionError(Words.quoted(command) + " is accepted");
    }

    public List<String> legal() {
        return sight().legal().stream().map(Notation::print).toList();
    }

    /** What the first awaited seat sees. */
    public Sight<S, C, E> sight() {
        return position.seenBy(position.awaited().isEmpty() ? Viewer.SPECTATOR : Viewer.at(seat()));
    }

    /** The sentences of all that followed from the last command. */
    public List<String> story() {
        return events.stream().map(Event::text).toList();
    }

    public Position<S, C, E> position() {
        return position;
    }

    public S state() {
        return position.state();
    }

    public Seat seat() {
        return Collections.min(position.awaited().keySet());
    }

    private Decision<E> decide(Seat seat, String command) {
        if (!position.awaited().containsKey(seat)) {
            throw new AssertionError("Seat " + seat + " is not awaited");
        }
        return position.decide(seat, Notation.of(game.commandType()).parse(command), dice);
    }
}
