package dev.turnpost.games.teawars;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import java.util.List;
import java.util.function.UnaryOperator;

/** The state of a match. {@code planters} is by seat. */
public record Valley(List<Planter> planters, Pile deck, List<Card> discards, EventDeck events, Day day) {
    static final Valley NONE = new Valley(
            List.of(),
            Pile.EMPTY,
            List.of(),
            new EventDeck(0, 0, Pile.EMPTY, List.of(), List.of()),
            Day.of(Seat.FIRST, Day.Stage.CHOOSING));

    List<Seat> seats() {
        return Seat.all(planters.size());
    }

    Planter planter(Seat seat) {
        return planters.get(seat.index());
    }

    Planter mover() {
        return planter(day.seat());
    }

    /** The other seats, from the next one round. */
    List<Seat> rivals() {
        return Lists.map(
                Seat.all(planters.size() - 1),
                ahead -> Seat.atIndex((day.seat().index() + ahead.number()) % planters.size()));
    }

    List<Estate> freeEstates() {
        return Lists.minusEach(
                List.of(Estate.values()),
                planters.stream().flatMap(planter -> planter.board().stream()).toList());
    }

    Valley with(Seat seat, UnaryOperator<Planter> change) {
        return new Valley(Lists.changed(planters, seat.index(), change), deck, discards, events, day);
    }

    Valley withFarm(Seat seat, UnaryOperator<Farm> change) {
        return with(seat, planter -> planter.with(change.apply(planter.farm())));
    }

    Valley withFortune(Seat seat, UnaryOperator<Fortune> change) {
        return with(seat, planter -> planter.with(change.apply(planter.fortune())));
    }

    Valley gaining(Seat seat, int gold) {
        return with(seat, planter -> planter.withGold(planter.gold() + gold));
    }

    Valley giving(Seat seat, List<Card> cards) {
        return with(seat, planter -> planter.with(planter.hand().plus(cards)));
    }

    Valley taking(Seat seat, List<Card> cards) {
        return with(seat, planter -> planter.with(planter.hand().minus(cards)));
    }

    /** Idols do not belong to the main deck, so they leave the game instead. */
    Valley discarding(List<Card> cards) {
        List<Card> idols = Lists.filter(cards, Card::isEvent);
        return new Valley(
                planters, deck, Lists.concat(discards, Lists.minusEach(cards, idols)), events.spending(idols), day);
    }

    Valley withDeck(Pile newDeck, List<Card> newDiscards) {
        return new Valley(planters, newDeck, newDiscards, events, day);
    }

    Valley with(EventDeck newEvents) {
        return new Valley(planters, deck, discards, newEvents, day);
    }

    Valley with(Day newDay) {
        return new Valley(planters, deck, discards, events, newDay);
    }

    Valley at(Day.Stage stage) {
        return with(day.at(stage));
    }
}
