package dev.turnpost.games.teawars;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import java.util.List;
import java.util.Optional;

/**
 * The turn under way.
 *
 * @param affliction the plague that holds for the rest of it
 * @param played the colours of the cards that count against the limit
 * @param portalReady whether a portal that stood at its start has not been used or lost
 */
record Day(
        Seat seat,
        Stage stage,
        Optional<Card> affliction,
        List<Card.Kind> played,
        boolean upgraded,
        boolean portalReady) {
    enum Stage {
        CHOOSING,
        DEALING,
        BEFORE,
        EVENT,
        PLAGUE,
        HARVEST,
        DRAW,
        PLAY,
        OVER
    }

    static Day of(Seat seat, Stage stage) {
        return new Day(seat, stage, Optional.empty(), List.of(), false, false);
    }

    boolean suffers(Card plague) {
        return affliction.equals(Optional.of(plague));
    }

    /** Two of one colour, or one of each. */
    boolean hasRoomFor(Card.Kind colour) {
        return played.size() < 2 || (played.size() == 2 && played.get(0) != played.get(1) && !played.contains(colour));
    }

    Day at(Stage next) {
        return new Day(seat, next, affliction, played, upgraded, portalReady);
    }

    Day afflicted(Card plague) {
        return new Day(seat, stage, Optional.of(plague), played, upgraded, portalReady);
    }

    Day playing(Card.Kind colour) {
        return new Day(seat, stage, affliction, Lists.plus(played, colour), upgraded, portalReady);
    }

    Day afterUpgrade() {
        return new Day(seat, stage, affliction, played, true, portalReady);
    }

    Day withPortal(boolean ready) {
        return new Day(seat, stage, affliction, played, upgraded, ready);
    }
}
