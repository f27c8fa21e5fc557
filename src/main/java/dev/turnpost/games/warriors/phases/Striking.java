package dev.turnpost.games.warriors.phases;

import dev.turnpost.games.warriors.WarriorsCommand;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.state.Action;
import dev.turnpost.games.warriors.state.Aim;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Notation;
import dev.turnpost.rules.grid.Cell;
import java.util.List;
import java.util.Optional;

/** The hit of a card. The player's choice is waited for only where it matters which creeps die. */
record Striking(WarriorsState mission, Action action) implements Phase {
    private Card card() {
        return action.card().orElseThrow();
    }

    private List<List<Cell>> volleys() {
        return card().aim.volleys(mission, mission.warrior(action.seat()), action.power());
    }

    @Override
    public List<Seat> asked() {
        return card().aim.isChosen() && !volleys().get(0).isEmpty() ? List.of(action.seat()) : List.of();
    }

    @Override
    public void step(Script<WarriorsState, WarriorsEvent> script, Dice dice) {
        KillsAndWounds.strike(action.seat(), card(), volleys().get(0), script);
    }

    @Override
    public List<WarriorsCommand> choices(Seat seat) {
        return Lists.map(volleys(), WarriorsCommand.Target::new);
    }

    /** Lightning may kill the same creeps in several orders. */
    @Override
    public boolean isForced(Seat seat) {
        List<List<Cell>> volleys = volleys();
        List<Cell> first = volleys.get(0);
        return Lists.filter(volleys, volley -> volley.size() != first.size() || !volley.containsAll(first))
                .isEmpty();
    }

    @Override
    public WarriorsCommand asListed(WarriorsCommand command) {
        return command instanceof WarriorsCommand.Target target && card().aim != Aim.CHAIN
                ? new WarriorsCommand.Target(Lists.sorted(target.cells()))
                : command;
    }

    @Override
    public void play(Seat seat, WarriorsCommand command, Script<WarriorsState, WarriorsEvent> script) {
        KillsAndWounds.strike(seat, card(), ((WarriorsCommand.Target) command).cells(), script);
    }

    @Override
    public Optional<String> objection(Seat seat, WarriorsCommand command) {
        if (!(command instanceof WarriorsCommand.Target target)) {
            return Optional.empty();
        }
        return target.cells().stream()
                .filter(cell -> !mission.field().hasCreep(cell))
                .findFirst()
                .map(cell -> "There is no creep on " + cell + ".")
                .or(() -> Optional.of("That is not how " + card() + " hits. " + prompt(seat)));
    }

    @Override
    public String prompt(Seat seat) {
        List<List<Cell>> volleys = volleys();
        String example = " (for example: " + Notation.print(new WarriorsCommand.Target(volleys.get(0))) + ").";
        if (card().aim == Aim.CHAIN) {
            return action.cause() + ": target a chain that starts on "
                    + Words.either(volleys.stream()
                            .map(chain -> chain.get(0))
                            .distinct()
                            .toList()) + " and jumps to a diagonal creep for as long as there is one, up to "
                    + 2 * action.power() + " in all" + example;
        }
        List<Cell> creeps =
                volleys.stream().flatMap(List::stream).distinct().sorted().toList();
        return action.cause() + ": target " + volleys.get(0).size() + " of the creeps on " + Words.listed(creeps)
                + example;
    }
}
