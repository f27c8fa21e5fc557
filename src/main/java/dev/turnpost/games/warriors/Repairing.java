package dev.turnpost.games.warriors;

import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A repair that the pad owes a warrior with several damaged slots, once the card that brought it there is finished. */
record Repairing(Mission mission, Seat owed) implements Phase {
    static void enterPad(Seat seat, Script<Mission, Fact> script) {
        List<Slot> damaged = script.state().warrior(seat).damaged();
        if (damaged.size() > Collections.frequency(script.state().agenda().repairs(), seat)) {
            script.add(new LineFact.RepairEarned(seat));
            if (damaged.size() == 1) {
                repair(seat, damaged.get(0), script);
            }
        }
    }

    static void repair(Seat seat, Slot slot, Script<Mission, Fact> script) {
        script.add(new LineFact.SlotRepaired(
                seat, slot, script.state().warrior(seat).stack(slot).cover().orElseThrow()));
    }

    static void repairFully(Seat seat, Script<Mission, Fact> script) {
        script.state().warrior(seat).damaged().forEach(slot -> repair(seat, slot, script));
    }

    static Optional<String> undamaged(Mission mission, Seat seat, Slot slot) {
        return mission.warrior(seat).damaged().contains(slot)
                ? Optional.empty()
                : Optional.of("Slot " + slot + " has no damage to repair.");
    }

    @Override
    public List<Seat> asked() {
        return List.of(owed);
    }

    @Override
    public List<Order> choices(Seat seat) {
        return mission.warrior(seat).damaged().stream()
                .<Order>map(Order.Repair::new)
                .toList();
    }

    @Override
    public boolean isForced(Seat seat) {
        return Collections.frequency(mission.agenda().repairs(), seat)
                >= choices(seat).size();
    }

    @Override
    public void play(Seat seat, Order order, Script<Mission, Fact> script) {
        repair(seat, ((Order.Repair) order).slot(), script);
    }

    @Override
    public Optional<String> objection(Seat seat, Order order) {
        return order instanceof Order.Repair repair ? undamaged(mission, seat, repair.slot()) : Optional.empty();
    }

    @Override
    public String prompt(Seat seat) {
        return "Your warrior has entered the repair pad: repair slot "
                + Words.either(mission.warrior(seat).damaged()) + ".";
    }
}
