package dev.turnpost.games.warriors.events;

import dev.turnpost.games.warriors.state.Action;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.Damage;
import dev.turnpost.games.warriors.state.Ending;
import dev.turnpost.games.warriors.state.Field;
import dev.turnpost.games.warriors.state.MissionFigures;
import dev.turnpost.games.warriors.state.PendingWork;
import dev.turnpost.games.warriors.state.PendingWork.Stage;
import dev.turnpost.games.warriors.state.Round;
import dev.turnpost.games.warriors.state.Slot;
import dev.turnpost.games.warriors.state.Step;
import dev.turnpost.games.warriors.state.Supply;
import dev.turnpost.games.warriors.state.Warrior;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.codec.Named;
import dev.turnpost.rules.grid.Cell;
import java.util.List;
import java.util.Optional;

/** The course of a mission and of its rounds. */
public sealed interface RoundEvent extends WarriorsEvent {
    @Named("mission-began")
    record MissionBegan(
            MissionFigures briefing,
            Cell bomb,
            List<Cell> creeps,
            int kills,
            List<Warrior> warriors,
            List<Card> deck,
            List<Damage> damageDeck)
            implements RoundEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            Field field = new Field(bomb, briefing.bombHealth(), creeps, kills, List.of());
            Supply supply = new Supply(deck, List.of(), List.of(), damageDeck, List.of());
            return new WarriorsState(
                    briefing, mission.round(), field, warriors, supply, mission.pending(), Optional.empty());
        }

        @Override
        public String text() {
            return "The bomb is on " + bomb + ", guarded from "
                    + Words.listed(warriors.stream().map(Warrior::cell).toList()) + " against "
                    + Words.counted(creeps.size(), "creep") + ".";
        }
    }

    @Named("round-began")
    record RoundBegan(int round, Seat firstPlayer) implements RoundEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(Round.begun(round, firstPlayer)).with(PendingWork.of(Stage.DEALING, List.of()));
        }

        @Override
        public String text() {
            return "Round " + round + " begins, with seat " + firstPlayer + " as first player.";
        }
    }

    @Named("cards-shown")
    record CardsShown(List<Card> cards) implements RoundEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.supply().showing(cards));
        }

        @Override
        public String text() {
            return "The draft shows " + Words.listed(cards) + ".";
        }
    }

    @Named("deck-refilled")
    record DeckRefilled() implements RoundEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.supply().refilled());
        }

        @Override
        public String text() {
            return "The discards become the new deck.";
        }
    }

    @Named("draft-opened")
    record DraftOpened(List<Seat> pickers) implements RoundEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(PendingWork.of(Stage.DRAFT, pickers));
        }

        @Override
        public String text() {
            return Words.counted(pickers.size(), "card") + " will be taken, the first by seat " + pickers.get(0) + ".";
        }
    }

    @Named("card-picked")
    record CardPicked(
            Seat seat,
            Card card,

            @Doc("Whether it was dealt because time ran out.")
            boolean dealt) implements RoundEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.supply().taking(List.of(card)))
                    .with(seat, warrior -> warrior.withHand(Lists.plus(warrior.hand(), card)))
                    .with(PendingWork.of(
                            Stage.DRAFT, Lists.withoutFirst(mission.pending().queue())));
        }

        @Override
        public String text() {
            return dealt
                    ? "Time is up, and seat " + seat + " is dealt " + card + "."
                    : "Seat " + seat + " takes " + card + ".";
        }
    }

    @Named("draft-closed")
    record DraftClosed(List<Card> discarded) implements RoundEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.supply().taking(discarded).discarding(discarded))
                    .with(PendingWork.of(Stage.PROGRAM, List.of()));
        }

        @Override
        public String text() {
            return "The rest of the offer is discarded, and programming begins.";
        }
    }

    @Named("run-began")
    record RunBegan(List<Seat> order) implements RoundEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(PendingWork.of(Stage.BETWEEN_LINES, order))
                    .with(mission.field().swept());
        }

        @Override
        public String text() {
            return "The lines run.";
        }
    }

    @Named("line-started")
    record LineStarted(Seat seat) implements RoundEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(PendingWork.of(
                    Stage.LINE,
                    Lists.concat(List.of(seat), Lists.minus(mission.pending().queue(), seat))));
        }

        @Override
        public String text() {
            return "Seat " + seat + "'s warrior starts its line.";
        }
    }

    @Named("slot-started")
    record SlotStarted(Seat seat, Slot slot, Optional<Card> card, Optional<Damage> damage, int power, List<Step> steps)
            implements RoundEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(mission.pending()
                    .doing(slot.number(), new Action(seat, Optional.of(slot), card, damage, power, steps)));
        }

        @Override
        public String text() {
            return "Slot " + slot
                    + card.map(it -> " runs " + it + " at power " + power)
                            .orElseGet(() -> " is damaged, and runs " + damage.orElseThrow())
                    + ".";
        }
    }

    @Named("line-finished")
    record LineFinished(Seat seat) implements RoundEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(PendingWork.of(
                    Stage.BETWEEN_LINES, Lists.withoutFirst(mission.pending().queue())));
        }

        @Override
        public String text() {
            return "Seat " + seat + "'s warrior has run its line.";
        }
    }

    @Named("mission-ended")
    record MissionEnded(Ending ending) implements RoundEvent {
        @Override
        public WarriorsState applyTo(WarriorsState mission) {
            return mission.with(ending);
        }

        @Override
        public String text() {
            return ending == Ending.DELIVERED ? "The mission is accomplished." : "The mission has failed.";
        }
    }
}
