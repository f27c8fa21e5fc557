package dev.turnpost.games.warriors.events;

import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.Damage;
import dev.turnpost.games.warriors.state.Schematic;
import dev.turnpost.games.warriors.state.Slot;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.codec.Named;
import java.util.List;
import java.util.Optional;

/** Changes to hands and command lines. */
public sealed interface LineEvent extends WarriorsEvent {
    @Named("card-programmed")
    record CardProgrammed(
            Seat seat,
            Card card,
            Slot slot,

            @Doc("The slot's cards afterwards, bottom first.")
            List<Card> stack,

            List<Card> discarded)
            implements LineEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(seat, warrior -> warrior.withHand(Lists.minus(warrior.hand(), card)))
                    .with(seat, slot, before -> before.holding(stack))
                    .with(mission.supply().discarding(discarded));
        }

        @Override
        public String text() {
            return "Seat " + seat + " programs " + card + " into slot " + slot
                    + (stack.size() > 1 ? ", for a stack of " + stack.size() : "")
                    + (discarded.isEmpty() ? "." : ", and loses " + Words.listed(discarded) + ".");
        }
    }

    @Named("card-discarded")
    record CardDiscarded(Seat seat, Card card) implements LineEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(seat, warrior -> warrior.withHand(Lists.minus(warrior.hand(), card)))
                    .with(mission.supply().discarding(List.of(card)));
        }

        @Override
        public String text() {
            return "Seat " + seat + " discards " + card + ".";
        }
    }

    @Named("slots-swapped")
    record SlotsSwapped(Seat seat, Slot slot, Slot other) implements LineEvent {
        public static List<Slot> order(Slot one, Slot other) {
            return Lists.map(Slot.ALL, each -> each.equals(one) ? other : each.equals(other) ? one : each);
        }

        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(seat, warrior -> warrior.rearranged(order(slot, other)));
        }

        @Override
        public String text() {
            return "Seat " + seat + " swaps slots " + slot + " and " + other + ".";
        }
    }

    @Named("schematic-used")
    record SchematicUsed(Seat seat, Schematic schematic) implements LineEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(seat, warrior -> warrior.having(schematic))
                    .with(mission.round().using(schematic));
        }

        @Override
        public String text() {
            return "Seat " + seat + " uses the schematic " + schematic + ". " + schematic.text;
        }
    }

    @Named("repair-earned")
    record RepairEarned(Seat seat) implements LineEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(
                    mission.pending().withRepairs(Lists.plus(mission.pending().repairs(), seat)));
        }

        @Override
        public String text() {
            return "The repair pad will mend one slot of seat " + seat + "'s warrior.";
        }
    }

    /** Settles a repair that the seat has earned, if there is one. */
    @Named("slot-repaired")
    record SlotRepaired(Seat seat, Slot slot, Damage damage) implements LineEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(seat, slot, stack -> stack.coveredBy(null))
                    .with(mission.supply().discarding(damage))
                    .with(mission.pending()
                            .withRepairs(Lists.minus(mission.pending().repairs(), seat)));
        }

        @Override
        public String text() {
            return "Slot " + slot + " of seat " + seat + "'s warrior is rid of " + damage + ".";
        }
    }

    @Named("shield-gained")
    record ShieldGained(Seat seat, Slot slot) implements LineEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(seat, slot, stack -> stack.shielded(true));
        }

        @Override
        public String text() {
            return "The creep stays on the skewer in slot " + slot + ", as a shield.";
        }
    }

    @Named("line-scrambled")
    record LineScrambled(
            Seat seat,
            Damage damage,

            @Doc("For each slot, the one whose contents it gets.")
            List<Slot> order) implements LineEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(seat, warrior -> warrior.rearranged(order))
                    .with(mission.supply().discarding(damage))
                    .with(mission.pending().afterStep());
        }

        @Override
        public String text() {
            return "A glitch runs through seat " + seat + "'s warrior. " + damage.text;
        }
    }

    @Named("slot-damaged")
    record SlotDamaged(Seat seat, Slot slot, Damage damage, Optional<Damage> replaced) implements LineEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(seat, slot, stack -> stack.coveredBy(damage))
                    .with(replaced.map(mission.supply()::discarding).orElse(mission.supply()))
                    .with(mission.pending().afterStep());
        }

        @Override
        public String text() {
            return "Slot " + slot + " of seat " + seat + "'s warrior is covered by " + damage
                    + replaced.map(old -> ", in place of " + old).orElse("") + ".";
        }
    }
}
