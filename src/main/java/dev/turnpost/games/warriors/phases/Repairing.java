package dev.turnpost.games.warriors.phases;

import dev.turnpost.games.warriors.WarriorsCommand;
import dev.turnpost.games.warriors.events.LineEvent;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.state.Slot;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A repair that the pad owes a warrior with several damaged slots, once the card that brought it there is finished. */
public record Repairing(WarriorsState mission, Seat owed) implements Phase {
    static void enterPad(Seat seat, Script<WarriorsState, WarriorsEvent> script) {
        List<Slot> damaged = script.state().warrior(seat).damaged();
        if (damaged.size() > Collections.frequency(script.state().pending().repairs(), seat)) {
            script.add(new LineEvent.RepairEarned(seat));
            if (damaged.size() == 1) {
                repair(seat, damaged.get(0), script);
            }
        }
    }

    public static void repair(Seat seat, Slot slot, Script<WarriorsState, WarriorsEvent> script) {
        script.add(new LineEvent.SlotRepaired(
                seat, slot, script.state().warrior(seat).stack(slot).cover().orElseThrow()));
    }

    public static void repairFully(Seat seat, Script<WarriorsState, WarriorsEvent> script) {
        script.state().warrior(seat).damaged().forEach(slot -> repair(seat, slot, script));
    }

    public static Optional<String> undamaged(WarriorsState mission, Seat seat, Slot slot) {
        return mission.warrior(seat).damaged().contains(slot)
                ? Optional.empty()
                : Optional.of("Slot " + slot + " has no damage to repair.");
    }

    @Override
    public List<Seat> asked() {
        return List.of(owed);
    }

    @Override
    public List<WarriorsCommand> choices(Seat seat) {
        return mission.warrior(seat).damaged().stream()
                .<WarriorsCommand>map(WarriorsCommand.Repair::new)
                .toList();
    }

    @Override
    public boolean isForced(Seat seat) {
        return Collections.frequency(mission.pending().repairs(), seat)
                >= choices(seat).size();
    }

    @Override
    public void play(Seat seat, WarriorsCommand command, Script<WarriorsState, WarriorsEvent> script) {
        repair(seat, ((WarriorsCommand.Repair) command).slot(), script);
    }

    @Override
    public Optional<String> objection(Seat seat, WarriorsCommand command) {
        return command instanceof WarriorsCommand.Repair repair
                ? undamaged(mission, seat, repair.slot())
                : Optional.empty();
    }

    @Override
    public String prompt(Seat seat) {
        return "Your warrior has entered the repair pad: repair slot "
                + Words.either(mission.warrior(seat).damaged()) + ".";
    }
}
