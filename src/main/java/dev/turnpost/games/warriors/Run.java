package dev.turnpost.games.warriors;

import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.grid.Cell;
import java.util.List;
import java.util.Optional;

/** Takes each line from slot to slot. The cards themselves are carried out by the phases for their steps. */
record Run(Mission mission) implements Phase {
    private static final String OVERDRIVE = "overdrive";

    @Override
    public void step(Script<Mission, Fact> script, Dice dice) {
        Seat seat = mission.agenda().queue().get(0);
        if (mission.agenda().stage() == Agenda.Stage.BETWEEN_LINES) {
            start(seat, script);
            return;
        }
        for (int index = mission.agenda().slotsRun(); index < Slot.ALL.size(); index++) {
            Optional<Fact> start = starting(seat, Slot.ALL.get(index));
            if (start.isPresent()) {
                script.add(start.get());
                return;
            }
        }
        finish(seat, script);
    }

    static void start(Seat seat, Script<Mission, Fact> script) {
        script.add(new RoundFact.LineStarted(seat));
        if (script.state().hasOverdrive(seat, Chassis.FIRE)) {
            Harm.strike(seat, OVERDRIVE, script.state().warrior(seat).cell().within(1), script);
        }
    }

    private Optional<Fact> starting(Seat seat, Slot slot) {
        Stack stack = mission.warrior(seat).stack(slot);
        return stack.cover()
                .<Fact>map(damage ->
                        new RoundFact.SlotStarted(seat, slot, Optional.empty(), stack.cover(), 1, List.of(damage.step)))
                .or(() -> stack.top()
                        .map(card -> new RoundFact.SlotStarted(
                                seat, slot, stack.top(), Optional.empty(), mission.power(seat, slot), card.steps())));
    }

    private void finish(Seat seat, Script<Mission, Fact> script) {
        script.add(new RoundFact.LineFinished(seat));
        if (mission.hasOverdrive(seat, Chassis.ELECTRIC)) {
            Cell centre = mission.warrior(seat).cell();
            Harm.strike(
                    seat,
                    OVERDRIVE,
                    centre.within(2).stream()
                            .filter(cell -> cell.x() == centre.x() || cell.y() == centre.y())
                            .toList(),
                    script);
        }
    }
}
