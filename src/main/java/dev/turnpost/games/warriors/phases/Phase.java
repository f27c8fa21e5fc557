package dev.turnpost.games.warriors.phases;

import dev.turnpost.games.warriors.WarriorsCommand;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.state.Action;
import dev.turnpost.games.warriors.state.PendingWork;
import dev.turnpost.games.warriors.state.Step;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import java.util.List;
import java.util.Optional;

/** What the mission is doing at one moment: asking somebody, or about to go on by itself. */
public interface Phase {
    static Phase of(WarriorsState mission) {
        PendingWork pending = mission.pending();
        if (mission.ending().isPresent()) {
            return new Phase() {};
        }
        if (pending.action().isPresent()) {
            Action action = pending.action().get();
            if (action.card().isEmpty()) {
                return new Malfunction(mission, action);
            }
            Step step = action.steps().get(0);
            return step == Step.TURN
                    ? new Turning(mission, action)
                    : step == Step.WALK ? new Walking(mission, action) : new Striking(mission, action);
        }
        if (!pending.repairs().isEmpty()) {
            return new Repairing(mission, pending.repairs().get(0));
        }
        return switch (pending.stage()) {
            case DEALING, DRAFT ->
                mission.briefing().isPostal() && !pending.queue().isEmpty()
                        ? new RankedDraft(mission)
                        : new Draft(mission);
            case PROGRAM -> new Programming(mission);
            case BETWEEN_LINES, LINE -> pending.queue().isEmpty() ? new CreepPhase(mission) : new Run(mission);
            case ATTACK -> new CreepAttack(mission);
        };
    }

    /** One automatic step. Answering a question that has only one answer is such a step. */
    static List<WarriorsEvent> advance(WarriorsState mission, Dice dice) {
        List<WarriorsEvent> certain = advanceUnasked(mission, dice);
        return certain.isEmpty()
                ? DefaultAnswer.due(mission)
                        .map(answer -> mission.events(answer::give))
                        .orElse(certain)
                : certain;
    }

    /** The same, without the answers that the server gives at the postal pace. */
    static List<WarriorsEvent> advanceUnasked(WarriorsState mission, Dice dice) {
        Phase phase = of(mission);
        List<Seat> asked = phase.asked();
        if (asked.isEmpty()) {
            return mission.events(script -> phase.step(script, dice));
        }
        for (Seat seat : asked) {

            if (phase.isForced(seat)) {
                return mission.events(
                        script -> phase.play(seat, phase.choices(seat).get(0), script));
            }
        }
        return List.of();
    }

    default List<Seat> asked() {
        return List.of();
    }

    /** Goes on when nobody is asked. */
    default void step(Script<WarriorsState, WarriorsEvent> script, Dice dice) {}

    default List<WarriorsCommand> choices(Seat seat) {
        return List.of();
    }

    default boolean accepts(Seat seat, WarriorsCommand command) {
        return choices(seat).contains(command);
    }

    /** Whether every choice comes to the same. */
    default boolean isForced(Seat seat) {
        return choices(seat).size() == 1;
    }

    /** The listed way to write a command that can be written in several. */
    default WarriorsCommand asListed(WarriorsCommand command) {
        return command;
    }

    /** Carries out one of the {@link #choices}. */
    default void play(Seat seat, WarriorsCommand command, Script<WarriorsState, WarriorsEvent> script) {}

    /** Why a command is none of the choices; empty if it answers some other question. */
    default Optional<String> objection(Seat seat, WarriorsCommand command) {
        return Optional.empty();
    }

    /** What the seat is asked, and why. */
    default String prompt(Seat seat) {
        return "";
    }
}
