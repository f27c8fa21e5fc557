package dev.turnpost.games.teawars;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import java.util.List;
import java.util.function.UnaryOperator;

/** The state of a match. {@code planters} is by seat. */
public record TeaWarsState(
        List<Planter> planters, Pile deck, List<Card> discards, EventDeck events, CurrentTurn turn, Figures figures) {
    static final TeaWarsState NONE = new TeaWarsState(
            List.of(),
            Pile.EMPTY,
            List.of(),
            new EventDeck(0, 0, Pile.EMPTY, List.of(), List.of()),
            CurrentTurn.of(Seat.FIRST, CurrentTurn.Stage.CHOOSING),
            Figures.FIRST);

    List<Seat> seats() {
        return Seat.all(planters.size());
    }

    Planter planter(Seat seat) {
        return planters.get(seat.index());
    }

    Planter mover() {
        return planter(turn.seat());
    }

    /** The other seats, from the next one round. */
    List<Seat> rivals() {
        return Lists.map(
                Seat.all(planters.size() - 1),
                ahead -> Seat.atIndex((turn.seat().index() + ahead.number()) % planters.size()));
    }

    List<Estate> freeEstates() {
        return Lists.minusEach(
                Estate.ALL,
                planters.stream().flatMap(planter -> planter.board().stream()).toList());
    }

    TeaWarsState with(Seat seat, UnaryOperator<Planter> change) {
        return new TeaWarsState(Lists.changed(planters, seat.index(), change), deck, discards, events, turn, figures);
    }

    TeaWarsState withFarm(Seat seat, UnaryOperator<Farm> change) {
        return with(seat, planter -> planter.with(change.apply(planter.farm())));
    }

    TeaWarsState withStatus(Seat seat, UnaryOperator<PlanterStatus> change) {
        return with(seat, planter -> planter.with(change.apply(planter.status())));
    }

    TeaWarsState gaining(Seat seat, int gold) {
        return with(seat, planter -> planter.withGold(planter.gold() + gold));
    }

    TeaWarsState giving(Seat seat, List<Card> cards) {
        return with(seat, planter -> planter.with(planter.hand().plus(cards)));
    }

    TeaWarsState taking(Seat seat, List<Card> cards) {
        return with(seat, planter -> planter.with(planter.hand().minus(cards)));
    }

    /** Idols do not belong to the main deck, so they leave the game instead. */
    TeaWarsState discarding(List<Card> cards) {
        List<Card> idols = Lists.filter(cards, Card::isEvent);
        return new TeaWarsState(
                planters,
                deck,
                Lists.concat(discards, Lists.minusEach(cards, idols)),
                events.spending(idols),
                turn,
                figures);
    }

    TeaWarsState withDeck(Pile newDeck, List<Card> newDiscards) {
        return new TeaWarsState(planters, newDeck, newDiscards, events, turn, figures);
    }

    TeaWarsState with(EventDeck newEvents) {
        return new TeaWarsState(planters, deck, discards, newEvents, turn, figures);
    }

    TeaWarsState with(CurrentTurn newTurn) {
        return new TeaWarsState(planters, deck, discards, events, newTurn, figures);
    }

    TeaWarsState at(CurrentTurn.Stage stage) {
        return with(turn.at(stage));
    }
}
