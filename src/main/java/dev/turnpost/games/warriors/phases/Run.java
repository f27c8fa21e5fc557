package dev.turnpost.games.warriors.phases;

import dev.turnpost.games.warriors.events.RoundEvent;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.state.Chassis;
import dev.turnpost.games.warriors.state.PendingWork;
import dev.turnpost.games.warriors.state.Slot;
import dev.turnpost.games.warriors.state.Stack;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.grid.Cell;
import java.util.List;
import java.util.Optional;

/** Takes each line from slot to slot. The cards themselves are carried out by the phases for their steps. */
public record Run(WarriorsState mission) implements Phase {
    private static final String OVERDRIVE = "overdrive";

    @Override
    public void step(Script<WarriorsState, WarriorsEvent> script, Dice dice) {
        Seat seat = mission.pending().queue().get(0);
        if (mission.pending().stage() == PendingWork.Stage.BETWEEN_LINES) {
            start(seat, script);
            return;
        }
        for (int index = mission.pending().slotsRun(); index < Slot.ALL.size(); index++) {
            Optional<WarriorsEvent> start = starting(seat, Slot.ALL.get(index));
            if (start.isPresent()) {
                script.add(start.get());
                return;
            }
        }
        finish(seat, script);
    }

    public static void start(Seat seat, Script<WarriorsState, WarriorsEvent> script) {
        script.add(new RoundEvent.LineStarted(seat));
        if (script.state().hasOverdrive(seat, Chassis.FIRE)) {
            KillsAndWounds.strike(
                    seat, OVERDRIVE, script.state().warrior(seat).cell().within(1), script);
        }
    }

    private Optional<WarriorsEvent> starting(Seat seat, Slot slot) {
        Stack stack = mission.warrior(seat).stack(slot);
        return stack.cover()
                .<WarriorsEvent>map(damage -> new RoundEvent.SlotStarted(
                        seat, slot, Optional.empty(), stack.cover(), 1, List.of(damage.step)))
                .or(() -> stack.top()
                        .map(card -> new RoundEvent.SlotStarted(
                                seat, slot, stack.top(), Optional.empty(), mission.power(seat, slot), card.steps())));
    }

    private void finish(Seat seat, Script<WarriorsState, WarriorsEvent> script) {
        script.add(new RoundEvent.LineFinished(seat));
        if (mission.hasOverdrive(seat, Chassis.ELECTRIC)) {
            Cell centre = mission.warrior(seat).cell();
            KillsAndWounds.strike(
                    seat,
                    OVERDRIVE,
                    centre.within(2).stream()
                            .filter(cell -> cell.x() == centre.x() || cell.y() == centre.y())
                            .toList(),
                    script);
        }
    }
}
