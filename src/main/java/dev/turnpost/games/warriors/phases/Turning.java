package dev.turnpost.games.warriors.phases;

import dev.turnpost.games.warriors.WarriorsCommand;
import dev.turnpost.games.warriors.events.FieldEvent;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.state.Action;
import dev.turnpost.games.warriors.state.Facing;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import java.util.List;
import java.util.Optional;

/** The turn of a turn card. */
public record Turning(WarriorsState mission, Action action) implements Phase {
    /** Each power allows one more of these, after the first. */
    private static final List<Integer> QUARTERS = List.of(-1, 1, 2, 0);

    public static List<Integer> quarters(int power) {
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
    public List<WarriorsCommand> choices(Seat seat) {
        return Lists.map(facings(), WarriorsCommand.TurnTo::new);
    }

    @Override
    public boolean isForced(Seat seat) {
        return false;
    }

    @Override
    public void play(Seat seat, WarriorsCommand command, Script<WarriorsState, WarriorsEvent> script) {
        script.add(new FieldEvent.WarriorTurned(seat, ((WarriorsCommand.TurnTo) command).facing()));
    }

    @Override
    public Optional<String> objection(Seat seat, WarriorsCommand command) {
        String rule = action.power() == 1 ? "At power 1 a card turns 90°" : "At power 2 a card turns 90° or 180°";
        return command instanceof WarriorsCommand.TurnTo
                ? Optional.of(rule + ", so you must face " + Words.either(facings()) + ".")
                : Optional.empty();
    }

    @Override
    public String prompt(Seat seat) {
        return action.cause() + ", and you face " + mission.warrior(seat).facing() + ": turn " + Words.either(facings())
                + ".";
    }
}
