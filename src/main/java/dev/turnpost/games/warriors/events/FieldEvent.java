package dev.turnpost.games.warriors.events;

import dev.turnpost.games.warriors.state.Facing;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.codec.Named;
import dev.turnpost.rules.codec.Spelling;
import dev.turnpost.rules.grid.Cell;
import java.util.List;
import java.util.Optional;

/** What warriors and the bomb do on the map. */
public sealed interface FieldEvent extends WarriorsEvent {
    /** An event that only tells the story. */
    sealed interface Remark extends FieldEvent {
        @Override
        default WarriorsState applyTo(WarriorsState mission) {
            return mission;
        }
    }

    enum Motion {
        STEPPED,
        PUSHED,
        TOWED
    }

    @Named("warrior-turned")
    record WarriorTurned(Seat seat, Facing facing) implements FieldEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(seat, warrior -> warrior.standing(warrior.cell(), facing))
                    .with(mission.pending().afterStep());
        }

        @Override
        public String text() {
            return "Seat " + seat + "'s warrior faces " + facing + ".";
        }
    }

    @Named("walk-began")
    record WalkBegan(Seat seat, Facing direction, int steps, Optional<Cell> tow) implements FieldEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.pending().afterStep());
        }

        @Override
        public String text() {
            return "Seat " + seat + "'s warrior sets off " + Words.counted(steps, "cell") + " " + direction
                    + tow.map(cell -> ", towing from " + cell).orElse("") + ".";
        }
    }

    @Named("warrior-moved")
    record WarriorMoved(Seat seat, Cell from, Cell to, Motion motion) implements FieldEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(seat, warrior -> warrior.standing(to, warrior.facing()));
        }

        @Override
        public String text() {
            return "Seat " + seat + "'s warrior" + (motion == Motion.STEPPED ? " steps" : " is " + Spelling.of(motion))
                    + " to " + to + ".";
        }
    }

    @Named("bomb-moved")
    record BombMoved(Cell from, Cell to, Motion motion) implements FieldEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.field().withBomb(to, mission.field().bombHealth()));
        }

        @Override
        public String text() {
            return "The bomb is " + Spelling.of(motion) + " to " + to + ".";
        }
    }

    @Named("walk-blocked")
    record WalkBlocked(
            Seat seat,

            @Doc("False if the move is too short to push further.")
            boolean byEdge) implements Remark {
        @Override
        public String text() {
            return "Seat " + seat + "'s warrior"
                    + (byEdge ? " is stopped by the edge of the map." : " stops: its move is too short to push on.");
        }
    }

    @Named("creep-stomped")
    record CreepStomped(Cell cell) implements FieldEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.field().killing(List.of(cell)));
        }

        @Override
        public String text() {
            return "The creep on " + cell + " is stomped.";
        }
    }

    /** Completes the strike of the card that is being carried out, if there is one. */
    @Named("blow-struck")
    record BlowStruck(
            Seat seat,
            @Doc("A card, a schematic or overdrive.") String weapon,
            @Doc("All that it covers.") List<Cell> cells,
            List<Cell> killed)
            implements FieldEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.field().killing(killed))
                    .with(mission.pending().afterStep());
        }

        @Override
        public String text() {
            String outcome = killed.isEmpty()
                    ? " hits nothing"
                    : (killed.size() == 1 ? " kills the creep on " : " kills the creeps on ") + Words.listed(killed);
            return "The " + weapon + " of seat " + seat + "'s warrior" + outcome + ".";
        }
    }

    @Named("milestone-reached")
    record MilestoneReached(int kills, boolean overdrive) implements Remark {
        @Override
        public String text() {
            return "The team reaches " + kills + " kills: "
                    + (overdrive ? "every overdrive is on." : "each warrior unlocks a schematic.");
        }
    }

    @Named("bomb-damaged")
    record BombDamaged(@Doc("What is left.") int health) implements FieldEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.field().withBomb(mission.field().bomb(), health));
        }

        @Override
        public String text() {
            return "The bomb's health falls to " + health + ".";
        }
    }

    @Named("bomb-patched")
    record BombPatched(int health) implements FieldEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.field().withBomb(mission.field().bomb(), health));
        }

        @Override
        public String text() {
            return "The bomb's health is now " + health + ".";
        }
    }
}
