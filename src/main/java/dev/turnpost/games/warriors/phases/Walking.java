package dev.turnpost.games.warriors.phases;

import dev.turnpost.games.warriors.WarriorsCommand;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.state.Action;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.Facing;
import dev.turnpost.games.warriors.state.Warrior;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Notation;
import dev.turnpost.rules.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The choices in a move card: which way, how far, and with what in tow. */
record Walking(WarriorsState mission, Action action) implements Phase {
    private static final List<Integer> LENGTHS = List.of(0, 1, 2, 3, 4, 5, 6);

    private Card card() {
        return action.card().orElseThrow();
    }

    private Warrior warrior() {
        return mission.warrior(action.seat());
    }

    private List<Facing> directions() {
        Facing facing = warrior().facing();
        return card().gait == Card.Gait.SIDESTEP
                ? List.of(facing, facing.turned(-1), facing.turned(1))
                : List.of(facing);
    }

    private List<Integer> lengths() {
        return LENGTHS.subList(action.power(), action.power() * (card().gait == Card.Gait.SPRINT ? 2 : 1) + 1);
    }

    private List<Cell> tows(Facing direction) {
        List<Cell> tows = new ArrayList<>(0);
        for (Facing side : Facing.CLOCKWISE) {
            Cell cell = side.from(warrior().cell(), 1, 0);
            if (side != direction && mission.hasPiece(cell)) {
                tows.add(cell);
            }
        }
        return tows;
    }

    @Override
    public List<Seat> asked() {
        return List.of(action.seat());
    }

    @Override
    public List<WarriorsCommand> choices(Seat seat) {
        List<WarriorsCommand> walks = new ArrayList<>();
        for (Facing direction : directions()) {
            List<Cell> tows = tows(direction);
            for (int steps : lengths()) {
                walks.add(new WarriorsCommand.Walk(direction, steps, Optional.empty()));
                tows.forEach(tow -> walks.add(new WarriorsCommand.Walk(direction, steps, Optional.of(tow))));
            }
        }
        return walks;
    }

    /** Whether all choices leave the same mission behind. */
    @Override
    public boolean isForced(Seat seat) {
        List<WarriorsCommand> choices = choices(seat);
        if (choices.size() == 1) {
            return true;
        }
        WarriorsState first = outcome(seat, choices.get(0));
        for (WarriorsCommand other : choices.subList(1, choices.size())) {
            if (!outcome(seat, other).equals(first)) {
                return false;
            }
        }
        return true;
    }

    private WarriorsState outcome(Seat seat, WarriorsCommand command) {
        Script<WarriorsState, WarriorsEvent> script = mission.script();
        play(seat, command, script);
        return script.state();
    }

    @Override
    public void play(Seat seat, WarriorsCommand command, Script<WarriorsState, WarriorsEvent> script) {
        new Movement(action, (WarriorsCommand.Walk) command, script).carryOut();
    }

    @Override
    public Optional<String> objection(Seat seat, WarriorsCommand command) {
        if (!(command instanceof WarriorsCommand.Walk walk)) {
            return Optional.empty();
        }
        if (!directions().contains(walk.direction())) {
            return Optional.of("While you face " + warrior().facing() + ", " + card() + " takes you "
                    + Words.either(directions()) + ".");
        }
        if (!lengths().contains(walk.steps())) {
            return Optional.of("At power " + action.power() + ", " + card() + " moves " + Words.either(lengths())
                    + ", not " + walk.steps() + ".");
        }
        return walk.tow()
                .map(cell -> "You may tow only an adjacent warrior or bomb that is not in the way that you go, and "
                        + cell + " holds none.");
    }

    @Override
    public String prompt(Seat seat) {
        List<Cell> tows = directions().stream()
                .flatMap(direction -> tows(direction).stream())
                .distinct()
                .toList();
        List<String> towable = tows.stream()
                .map(cell -> cell + " to tow "
                        + mission.warriorOn(cell)
                                .map(other -> "seat " + other + "'s warrior")
                                .orElse("the bomb"))
                .toList();
        return action.cause() + ": walk " + Words.either(directions()) + " by " + Words.either(lengths())
                + (tows.isEmpty() ? "" : ", and add " + Words.either(towable) + " if you wish")
                + " (for example: "
                + Notation.print(choices(seat).get(tows(directions().get(0)).isEmpty() ? 0 : 1)) + ").";
    }
}
