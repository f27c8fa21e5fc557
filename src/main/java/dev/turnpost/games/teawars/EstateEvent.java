package dev.turnpost.games.teawars;

import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.codec.Named;
import java.util.List;
import java.util.Optional;

/** Changes to gold, hands and fields. */
sealed interface EstateEvent extends TeaWarsEvent {
    @Named("cards-drawn")
    record CardsDrawn(
            Seat seat,
            int count,
            @Doc("Shown to that seat alone.") Optional<List<Card>> cards) implements EstateEvent {
        static CardsDrawn of(Seat seat, List<Card> cards) {
            return new CardsDrawn(seat, cards.size(), Optional.of(cards));
        }

        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.giving(seat, cards.orElseThrow())
                    .withDeck(valley.deck().minus(cards.orElseThrow()), valley.discards());
        }

        @Override
        public TeaWarsEvent seenBy(Viewer viewer) {
            return viewer.holds(seat) ? this : new CardsDrawn(seat, count, Optional.empty());
        }

        @Override
        public String text() {
            return "Seat " + seat + " draws " + cards.map(Words::listed).orElse(Words.counted(count, "card")) + ".";
        }
    }

    @Named("card-stolen")
    record CardStolen(
            Seat seat,
            Seat from,
            @Doc("Shown to those two seats alone.") Optional<Card> card) implements EstateEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.taking(from, List.of(card.orElseThrow())).giving(seat, List.of(card.orElseThrow()));
        }

        @Override
        public TeaWarsEvent seenBy(Viewer viewer) {
            return viewer.holds(seat) || viewer.holds(from) ? this : new CardStolen(seat, from, Optional.empty());
        }

        @Override
        public String text() {
            return "Seat " + seat + " takes " + card.map(Card::toString).orElse("a card") + " from the hand of seat "
                    + from + ".";
        }
    }

    @Named("deck-refilled")
    record DeckRefilled() implements EstateEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.withDeck(valley.deck().plus(valley.discards()), List.of());
        }

        @Override
        public String text() {
            return "The discards become the new deck.";
        }
    }

    @Named("cards-discarded")
    record CardsDiscarded(Seat seat, List<Card> cards) implements EstateEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.taking(seat, cards).discarding(cards);
        }

        @Override
        public String text() {
            return "Seat " + seat + " discards " + Words.listed(cards) + ".";
        }
    }

    @Named("gold-changed")
    record GoldChanged(
            Seat seat, int change, @Doc("Afterwards.") int gold, Card cause) implements EstateEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.gaining(seat, change);
        }

        @Override
        public String text() {
            return "Seat " + seat + (change < 0 ? " loses " : " gains ") + Math.abs(change) + " gold by " + cause
                    + ", and has " + gold + ".";
        }
    }

    @Named("planter-fell")
    record PlanterFell(
            Seat seat, @Doc("Whether a trick did it.") boolean ruined) implements EstateEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.withStatus(seat, status -> status.afterFall(ruined));
        }

        @Override
        public String text() {
            return "Seat " + seat
                    + (ruined
                            ? " is ruined: no trick or plague touches them until their next turn, which has no event."
                            : " has run out of gold, so their next turn has no event.");
        }
    }

    @Named("card-placed")
    record CardPlaced(Seat seat, Card card, int cost) implements EstateEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.taking(seat, List.of(card))
                    .gaining(seat, -cost)
                    .withFarm(seat, farm -> farm.plus(card))
                    .with(valley.turn().playing(card.kind));
        }

        @Override
        public String text() {
            return "Seat " + seat + (card.isWorker() ? " hires a " : " builds a ") + card + " for " + cost + " gold.";
        }
    }

    @Named("worker-fired")
    record WorkerFired(Seat seat, Card card) implements EstateEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.withFarm(seat, farm -> farm.minus(card))
                    .discarding(List.of(card))
                    .with(valley.turn().playing(Card.Kind.WORKER));
        }

        @Override
        public String text() {
            return "Seat " + seat + " fires their " + card + ".";
        }
    }

    /** A card on a field is discarded. */
    @Named("card-lost")
    record CardLost(Seat seat, Card card) implements EstateEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            TeaWarsState after = valley.withFarm(seat, farm -> farm.minus(card)).discarding(List.of(card));
            return after.with(after.turn()
                    .withPortal(
                            after.turn().portalReady() && after.mover().farm().has(Card.PORTAL)));
        }

        @Override
        public String text() {
            return "Seat " + seat + " loses their " + card + ".";
        }
    }

    @Named("worker-moved")
    record WorkerMoved(Card card, Seat from, Seat to) implements EstateEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.withFarm(from, farm -> farm.minus(card)).withFarm(to, farm -> farm.plus(card));
        }

        @Override
        public String text() {
            return "The " + card + " of seat " + from + " goes over to seat " + to + ".";
        }
    }

    @Named("trick-played")
    record TrickPlayed(
            Seat seat,
            Card card,
            Seat victim,
            int cost,

            @Doc("Whether the card lies on the victim's estate, and not in the discards.")
            boolean stays)
            implements EstateEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            TeaWarsState paid = valley.taking(seat, List.of(card))
                    .gaining(seat, -cost)
                    .with(valley.turn().playing(Card.Kind.TRICK));
            return stays ? paid.withFarm(victim, farm -> farm.plus(card)) : paid.discarding(List.of(card));
        }

        @Override
        public String text() {
            return "Seat " + seat + " plays " + card + " on seat " + victim
                    + (cost == 0 ? "." : ", for " + cost + " gold.");
        }
    }

    @Named("idol-used")
    record IdolUsed(Seat seat, Card card) implements EstateEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.taking(seat, List.of(card))
                    .discarding(List.of(card))
                    .withStatus(seat, status -> status.calmer(card == Card.IDOL_OF_CALM ? 1 : 0));
        }

        @Override
        public String text() {
            return "Seat " + seat + " uses the " + card + ".";
        }
    }

    @Named("portal-used")
    record PortalUsed(Seat seat) implements EstateEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.with(valley.turn().withPortal(false));
        }

        @Override
        public String text() {
            return "Seat " + seat + " uses their portal.";
        }
    }

    @Named("upgrade-bought")
    record UpgradeBought(Seat seat, Track track, int level, int cost) implements EstateEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.gaining(seat, -cost)
                    .withFarm(seat, farm -> farm.with(track, level))
                    .with(valley.turn().afterUpgrade());
        }

        @Override
        public String text() {
            return "Seat " + seat + " upgrades their " + track + " to level " + level + ", for " + cost + " gold.";
        }
    }

    @Named("level-changed")
    record LevelChanged(Seat seat, Track track, int level) implements EstateEvent {
        @Override
        public TeaWarsState applyTo(TeaWarsState valley) {
            return valley.withFarm(seat, farm -> farm.with(track, level));
        }

        @Override
        public String text() {
            return "The " + track + " of seat " + seat + " is now at level " + level + ".";
        }
    }
}
