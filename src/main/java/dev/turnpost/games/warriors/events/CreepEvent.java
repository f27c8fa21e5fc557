package dev.turnpost.games.warriors.events;

import dev.turnpost.games.warriors.state.Action;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.Damage;
import dev.turnpost.games.warriors.state.Hit;
import dev.turnpost.games.warriors.state.PendingWork;
import dev.turnpost.games.warriors.state.Slot;
import dev.turnpost.games.warriors.state.Stack;
import dev.turnpost.games.warriors.state.Step;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.codec.Named;
import dev.turnpost.rules.grid.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** What the creeps do, and what comes of each of their hits. */
public sealed interface CreepEvent extends WarriorsEvent {
    record Stride(Cell from, Cell to) {
        @Override
        public String toString() {
            return from + " to " + to;
        }
    }

    @Named("creeps-moved")
    record CreepsMoved(
            @Doc("In the order in which they were made.") List<Stride> moves) implements CreepEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            List<Cell> before = mission.field().creeps();
            List<Cell> creeps = new ArrayList<>(before);
            // No creep moves twice, so each is still to be found where it stood.
            moves.forEach(move -> creeps.set(Collections.binarySearch(before, move.from()), move.to()));
            return mission.with(mission.field().withCreeps(creeps));
        }

        @Override
        public String text() {
            return moves.isEmpty() ? "No creep moves." : "The creeps close in: " + Words.listed(moves) + ".";
        }
    }

    @Named("creeps-spawned")
    record CreepsSpawned(List<Cell> cells) implements CreepEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(
                    mission.field().withCreeps(Lists.concat(mission.field().creeps(), cells)));
        }

        @Override
        public String text() {
            return cells.isEmpty()
                    ? "No creep spawns."
                    : (cells.size() == 1 ? "A creep spawns on " : "Creeps spawn on ") + Words.listed(cells) + ".";
        }
    }

    @Named("creeps-attacked")
    record CreepsAttacked(
            @Doc("In order. One without a seat is at the bomb.")
            List<Hit> hits) implements CreepEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(
                    PendingWork.of(PendingWork.Stage.ATTACK, List.of()).withHits(hits));
        }

        @Override
        public String text() {
            return hits.isEmpty()
                    ? "No creep is near enough to attack."
                    : "The creeps attack, with " + Words.counted(hits.size(), "hit") + ".";
        }
    }

    @Named("hit-lapsed")
    record HitLapsed(Hit hit) implements CreepEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.pending().afterHit());
        }

        @Override
        public String text() {
            return "No creep on " + hit.creep() + " can reach " + hit.victim() + " any more, so that hit lapses.";
        }
    }

    @Named("hit-ignored")
    record HitIgnored(Seat seat, Cell creep) implements CreepEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.pending().afterHit())
                    .with(mission.round().withHitIgnored());
        }

        @Override
        public String text() {
            return "In overdrive, seat " + seat + "'s warrior ignores the hit from " + creep + ".";
        }
    }

    @Named("shield-spent")
    record ShieldSpent(Seat seat, Cell creep, Slot slot) implements CreepEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.pending().afterHit()).with(seat, slot, stack -> stack.shielded(false));
        }

        @Override
        public String text() {
            return "The shield in slot " + slot + " of seat " + seat + "'s warrior takes the hit from " + creep + ".";
        }
    }

    @Named("tank-detonated")
    record TankDetonated(Seat seat, Cell creep, Slot slot, List<Card> discarded) implements CreepEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.pending().afterHit())
                    .with(seat, slot, stack -> Stack.EMPTY)
                    .with(mission.supply().discarding(discarded));
        }

        @Override
        public String text() {
            return "Seat " + seat + "'s warrior blows up the fuel tank in slot " + slot
                    + ", which cancels the hit from " + creep + ".";
        }
    }

    @Named("hit-landed")
    record HitLanded(Hit hit) implements CreepEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            PendingWork pending = mission.pending().afterHit();
            return mission.with(hit.seat().map(pending::owingDamage).orElse(pending));
        }

        @Override
        public String text() {
            return "The creep on " + hit.creep() + " hits " + hit.victim() + ".";
        }
    }

    @Named("damage-deck-refilled")
    record DamageDeckRefilled() implements CreepEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.supply().refilledWithDamage());
        }

        @Override
        public String text() {
            return "The discarded damage cards become the new damage deck.";
        }
    }

    @Named("damage-drawn")
    record DamageDrawn(Seat seat, Damage damage, List<Step> steps) implements CreepEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            Action action = new Action(seat, Optional.empty(), Optional.empty(), Optional.of(damage), 1, steps);
            return mission.with(mission.supply().drawing(damage))
                    .with(mission.pending().doing(0, action));
        }

        @Override
        public String text() {
            return "Seat " + seat + "'s warrior draws " + damage + ".";
        }
    }
}
