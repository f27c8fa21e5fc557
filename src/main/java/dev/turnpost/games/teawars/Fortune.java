package dev.turnpost.games.teawars;

import java.util.Optional;

/**
 * How events and rivals stand with a planter.
 *
 * @param event the one revealed in their latest turn
 * @param fallen below 1 gold since that turn began, so that the next event is skipped
 * @param ruined out of reach of tricks and plagues until their next turn
 * @param calm how many plagues will pass without effect
 */
record Fortune(Optional<Card> event, boolean fallen, boolean ruined, int calm) {
    static final Fortune FAIR = new Fortune(Optional.empty(), false, false, 0);

    Fortune atDawn() {
        return new Fortune(Optional.empty(), false, false, calm);
    }

    Fortune facing(Card card) {
        return new Fortune(Optional.of(card), fallen, ruined, calm);
    }

    Fortune afterFall(boolean byTrick) {
        return new Fortune(event, true, ruined || byTrick, calm);
    }

    Fortune calmer(int change) {
        return new Fortune(event, fallen, ruined, calm + change);
    }
}
