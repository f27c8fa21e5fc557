package dev.turnpost.games.warriors;

import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A damage card at work, whether it has just been drawn or runs from the slot that it covers. */
record Malfunction(Mission mission, Action action) implements Phase {
    @Override
    public void step(Script<Mission, Fact> script, Dice dice) {
        Seat seat = action.seat();
        Warrior warrior = mission.warrior(seat);
        if (action.damage().isEmpty()) {
            draw(script, dice);
            return;
        }
        Damage damage = action.damage().get();
        switch (action.steps().get(0)) {
            case TURN ->
                script.add(new FieldFact.WarriorTurned(seat, warrior.facing().turned(damage.figure)));
            case WALK -> {
                Order.Walk walk = damage == Damage.HAYWIRE
                        ? new Order.Walk(dice.pick(Facing.CLOCKWISE), 2, Optional.empty())
                        : new Order.Walk(warrior.facing().turned(damage.figure), 1, Optional.empty());
                new Movement(action, walk, script).carryOut();
            }
            case SCRAMBLE -> script.add(new LineFact.LineScrambled(seat, damage, scrambled(damage)));
            case COVER -> {
                Slot slot = dice.pick(Slot.ALL);
                script.add(new LineFact.SlotDamaged(
                        seat, slot, damage, warrior.stack(slot).cover()));
            }
            case STRIKE -> throw new IllegalStateException("No damage card strikes");
        }
    }

    private void draw(Script<Mission, Fact> script, Dice dice) {
        if (mission.supply().damageDeck().isEmpty()) {
            script.add(new CreepFact.DamageDeckRefilled());
        }
        Damage damage = dice.pick(script.state().supply().damageDeck());
        script.add(new CreepFact.DamageDrawn(action.seat(), damage, damage.stepsWhenDrawn()));
    }

    private static List<Slot> scrambled(Damage glitch) {
        return glitch == Damage.REVERSE
                ? Slot.ALL.stream()
                        .sorted(Comparator.comparingInt(Slot::number).reversed())
                        .toList()
                : LineFact.SlotsSwapped.order(new Slot(glitch.figure), new Slot(glitch.figure + 1));
    }
}
