package dev.turnpost.games.teawars;

import dev.turnpost.games.teawars.CurrentTurn.Stage;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.codec.Named;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The course of the match and of its turns. */
sealed interface TurnEvent extends TeaWarsEvent {
    @Named("valley-opened")
    record ValleyOpened(
            int seats,
            List<Card> deck,
            int idols,
            int plagues,
            @Doc("Absent: those of the first revision.") Optional<Figures> figures)
            implements TurnEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            EventDeck events = new EventDeck(idols, plagues, Pile.EMPTY, List.of(), List.of());
            return new TeaWarsState(
                    Collections.nCopies(seats, Planter.NEWCOMER),
                    Pile.of(deck),
                    List.of(),
                    events,
                    CurrentTurn.of(new Seat(seats), Stage.CHOOSING),
                    figures.orElse(Figures.FIRST));
        }

        @Override
        public String text() {
            return seats + " planters come to the valley.";
        }
    }

    @Named("events-stacked")
    record EventsStacked(int count, @Doc("Shown to nobody.") Optional<List<Card>> cards) implements TurnEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.with(valley.events().with(Pile.of(cards.orElseThrow())));
        }

        @Override
        public TeaWarsEvent seenBy(Viewer viewer) {
            return new EventsStacked(count, Optional.empty());
        }

        @Override
        public String text() {
            return "The event deck is stacked with " + Words.counted(count, "card") + ".";
        }
    }

    @Named("estate-taken")
    record EstateTaken(Seat seat, Estate estate, int gold, List<Card> buildings, List<Card> workers)
            implements TurnEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            Farm farm = new Farm(Farm.BARE.levels(), buildings, workers);
            return valley.with(
                            seat,
                            planter ->
                                    new Planter(Optional.of(estate), gold, planter.hand(), farm, PlanterStatus.FAIR, 0))
                    .withDeck(valley.deck().minus(farm.cards()), valley.discards())
                    .with(
                            seat.equals(Seat.FIRST)
                                    ? CurrentTurn.of(seat, Stage.DEALING)
                                    : CurrentTurn.of(new Seat(seat.number() - 1), Stage.CHOOSING));
        }

        @Override
        public String text() {
            List<Card> cards = Lists.concat(buildings, workers);
            return "Seat " + seat + " takes " + estate + ", with "
                    + Words.listed(Lists.concat(List.of(gold + " gold"), cards)) + ".";
        }
    }

    @Named("hands-dealt")
    record HandsDealt() implements TurnEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.with(CurrentTurn.of(Seat.FIRST, Stage.BEFORE));
        }

        @Override
        public String text() {
            return "The hands are dealt.";
        }
    }

    @Named("turn-began")
    record TurnBegan(Seat seat, boolean revealsEvent) implements TurnEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.with(seat, Planter::atDawn)
                    .with(CurrentTurn.of(seat, revealsEvent ? Stage.EVENT : Stage.HARVEST));
        }

        @Override
        public String text() {
            return "Seat " + seat + "'s turn begins" + (revealsEvent ? "." : ", without an event.");
        }
    }

    @Named("event-revealed")
    record EventRevealed(Seat seat, Card card) implements TurnEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            TeaWarsState revealed =
                    valley.with(valley.events().afterRevealing(card)).withStatus(seat, status -> status.facing(card));
            return card.kind == Card.Kind.IDOL
                    ? revealed.giving(seat, List.of(card)).at(Stage.HARVEST)
                    : revealed.at(Stage.PLAGUE);
        }

        @Override
        public String text() {
            return "Seat " + seat + " reveals " + card + (card.kind == Card.Kind.IDOL ? ", and takes it." : ".");
        }
    }

    @Named("plague-averted")
    record PlagueAverted(Seat seat, Card plague, Card by) implements TurnEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.withStatus(seat, status -> status.calmer(by == Card.IDOL_OF_CALM ? -1 : 0))
                    .at(Stage.HARVEST);
        }

        @Override
        public String text() {
            return "Thanks to the " + by + ", " + plague + " has no effect.";
        }
    }

    @Named("plague-struck")
    record PlagueStruck(Seat seat, Card plague) implements TurnEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.with(valley.turn().afflicted(plague).at(Stage.HARVEST));
        }

        @Override
        public String text() {
            return Words.capitalised(plague.toString()) + " takes effect on seat " + seat + ". " + plague.text();
        }
    }

    record Income(@Doc("A card, plantation or shop.") String source, int gold) {
        @Override
        public String toString() {
            return gold + " from the " + source;
        }
    }

    @Named("estate-paid")
    record EstatePaid(Seat seat, int gold, List<Income> sources) implements TurnEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.gaining(seat, gold).at(Stage.DRAW);
        }

        @Override
        public String text() {
            return "Seat " + seat + " earns "
                    + (sources.isEmpty() ? "nothing." : gold + " gold: " + Words.listed(sources) + ".");
        }
    }

    @Named("play-opened")
    record PlayOpened(Seat seat, boolean portalReady) implements TurnEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.with(valley.turn().withPortal(portalReady).at(Stage.PLAY));
        }

        @Override
        public String text() {
            return "Seat " + seat + " is to play.";
        }
    }

    @Named("turn-ended")
    record TurnEnded(Seat seat, Seat next) implements TurnEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.with(CurrentTurn.of(next, Stage.BEFORE));
        }

        @Override
        public String text() {
            return "Seat " + seat + "'s turn ends.";
        }
    }

    @Named("events-ran-out")
    record EventsRanOut(Seat seat) implements TurnEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.at(Stage.OVER);
        }

        @Override
        public String text() {
            return "Seat " + seat + " has no event left to reveal.";
        }
    }
}
