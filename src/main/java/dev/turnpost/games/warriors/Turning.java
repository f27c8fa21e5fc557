package dev.turnpost.games.warriors;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import java.util.List;
import java.util.Optional;

/** The turn of a turn card. */
record Turning(Mission mission, Action action) implements Phase {
    /** Each power allows one more of these, after the first. */
    private static final List<Integer> QUARTERS = List.of(-1, 1, 2, 0);

    static List<Integer> quarters(int power) {
        return QUARTERS.subList(0, power + 1);
    }

    private List<Facing> facings() {
        return Lists.map(
                quarters(action.power()), mission.warrior(action.seat()).facing()::turned);
    }

    @Override
    public List<Seat> asked() {
        return List.of(action.seat());
    }

    @Override
    public List<Order> choices(Seat seat) {
        return Lists.map(facings(), Order.TurnTo::new);
    }

    @Override
    public boolean isForced(Seat seat) {
        return false;
    }

    @Override
    public void play(Seat seat, Order order, Script<Mission, Fact> script) {
        script.add(new FieldFact.WarriorTurned(seat, ((Order.TurnTo) order).facing()));
    }

    @Override
    public Optional<String> objection(Seat seat, Order order) {
        String rule = action.power() == 1 ? "At power 1 a card turns 90°" : "At power 2 a card turns 90° or 180°";
        return order instanceof Order.TurnTo
                ? Optional.of(rule + ", so you must face " + Words.either(facings()) + ".")
                : Optional.empty();
    }

    @Override
    public String prompt(Seat seat) {
        return action.cause() + ", and you face " + mission.warrior(seat).facing() + ": turn " + Words.either(facings())
                + ".";
    }
}
