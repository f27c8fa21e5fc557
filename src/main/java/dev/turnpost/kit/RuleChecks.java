package dev.turnpost.kit;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.WatchedDice;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Malformed;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The checks of who is awaited, what is legal, and how a match ends. */
final class RuleChecks<S extends Record, C extends Command, E extends Event> {
    static final String SENTENCE = "(?s)[\\p{Lu}\\p{N}\"“].*[.!?][\"”]?";
    private static final int MOST_COMMANDS = 4_999;
    private static final int NEAR_MISSES = 8;

    private final Game<S, C, E> game;
    private final int seats;
    private final Complaints complaints;

    /** Commands that were legal for somebody at some time. */
    private final List<C> known = new ArrayList<>();

    RuleChecks(Game<S, C, E> game, int seats, Complaints complaints) {
        this.game = game;
        this.seats = seats;
        this.complaints = complaints;
    }

    boolean canGoOn(Position<S, C, E> position) {
        Set<Seat> awaited = position.awaited().keySet();
        boolean fits = !awaited.isEmpty() && Seat.all(seats).containsAll(awaited);
        complaints.unless(
                fits,
                Rule.NOBODY_AWAITED,
                () -> "It has no result, and waits for "
                        + (awaited.isEmpty() ? "nobody." : Seat.named(List.copyOf(new TreeSet<>(awaited))) + "."));
        return fits;
    }

    boolean isUsable(Seat seat, List<C> legal) {
        boolean fits = !legal.isEmpty() && legal.size() <= MOST_COMMANDS;
        complaints.unless(fits, Rule.LEGAL_LIST, () -> "Seat " + seat + " is awaited, and has " + legal.size() + ".");
        complaints.unless(
                !fits || new HashSet<>(legal).size() == legal.size(),
                Rule.LEGAL_LIST,
                () -> "That of seat " + seat + " has a command twice.");
        return fits;
    }

    void checkListed(Position<S, C, E> position, Seat seat, List<C> legal, Dice dice) {
        for (C command : legal) {
            complaints.trying(Optional.of(new Move<>(seat, command)));
            Decision<E> decision = position.decide(seat, command, dice);
            complaints.unless(
                    decision instanceof Decision.Accepted<E> accepted
                            && !accepted.events().isEmpty(),
                    Rule.LISTED_REFUSED,
                    () -> "Next, " + new Move<>(seat, command).text() + " of seat " + seat
                            + (decision instanceof Decision.Refused<E> refused
                                    ? " is refused: " + refused.reason()
                                    : " has no event."));
        }
    }

    /** Commands that are not listed, though they were elsewhere or differ from such in one field. */
    List<C> nearMisses(List<C> legal, Dice dice) {
        known.add(dice.pick(legal));
        return IntStream.range(0, NEAR_MISSES)
                .mapToObj(i -> i % 2 == 0 ? dice.pick(known) : crossed(dice.pick(legal), dice.pick(known), dice))
                .filter(command -> !legal.contains(command))
                .distinct()
                .toList();
    }

    private C crossed(C command, C donor, Dice dice) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(Codec.fields(command));
        List<String> names = fields.keySet().stream().skip(1).toList();
        List<@Nullable Object> values =
                Codec.fields(donor).values().stream().skip(1).toList();
        if (names.isEmpty() || values.isEmpty()) {
            return donor;
        }
        Object value = values.get(dice.below(values.size()));
        fields.put(dice.pick(names), value instanceof Integer number ? (Object) (number + dice.below(3) - 1) : value);
        try {
            return Codec.of(game.commandType()).read(fields);
        } catch (Malformed ofAnotherType) {
            return donor;
        }
    }

    /** It is refused with a reason and no roll, unless it is another way to write a listed one. */
    void checkUnlisted(Position<S, C, E> position, Move<C> move, List<C> legal) {
        complaints.trying(Optional.of(move));
        WatchedDice dice = WatchedDice.forTrial();
        Decision<E> decision = position.decide(move.seat(), move.command(), dice);
        String what = "Next, " + move.text() + " of seat " + move.seat();
        if (decision instanceof Decision.Refused<E> refused) {
            complaints.unless(
                    refused.reason().matches(SENTENCE),
                    Rule.REFUSAL,
                    () -> what + " is refused with “" + refused.reason() + "”.");
            complaints.unless(!dice.wereRolled(), Rule.REFUSAL, () -> what + " rolls, and is then refused.");
            return;
        }
        Position<S, C, E> outcome = position.after(decision.orThrow());
        complaints.unless(
                legal.stream()
                        .anyMatch(other ->
                                position.decide(move.seat(), other, bound -> 0) instanceof Decision.Accepted<E> listed
                                        && position.after(listed.events()).equals(outcome)),
                Rule.UNLISTED_ACCEPTED,
                () -> what + " is accepted, and no listed command has its effect.");
    }

    void checkEnd(Position<S, C, E> position, Result result) {
        complaints.unless(position.awaited().isEmpty(), Rule.NOBODY_AWAITED, () -> "It is over, and still waits.");
        complaints.unless(
                result.winners().isEmpty() == (result.outcome() != Result.Outcome.WIN)
                        && Seat.all(seats).containsAll(result.winners())
                        && result.scores().map(List::size).orElse(seats) == seats
                        && result.reason().matches(SENTENCE),
                Rule.RESULT,
                () -> "It is " + Codec.json(result) + ".");
    }
}
