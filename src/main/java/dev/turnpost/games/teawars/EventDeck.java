package dev.turnpost.games.teawars;

import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import java.util.List;

/**
 * The events. The usual deck is only counts, and each card is rolled for when it is revealed.
 *
 * @param stacked a set-up's fixed order, top first
 * @param spentIdols those that have left the game
 */
record EventDeck(int idols, int plagues, Pile stacked, List<Card> revealed, List<Card> spentIdols) {
    int size() {
        return idols + plagues + stacked.size();
    }

    Card top(Dice dice) {
        if (stacked.size() > 0) {
            dice.reveal();
            return stacked.cards().get(0);
        }
        return dice.pick(Lists.minusEach(Card.all(idols > 0 ? Card.Kind.IDOL : Card.Kind.PLAGUE), revealed));
    }

    EventDeck afterRevealing(Card card) {
        List<Card> seen = Lists.plus(revealed, card);
        if (stacked.size() > 0) {
            return new EventDeck(idols, plagues, stacked.minus(List.of(card)), seen, spentIdols);
        }
        boolean idol = card.kind == Card.Kind.IDOL;
        return new EventDeck(idol ? idols - 1 : idols, idol ? plagues : plagues - 1, stacked, seen, spentIdols);
    }

    EventDeck with(Pile newStack) {
        return new EventDeck(idols, plagues, newStack, revealed, spentIdols);
    }

    EventDeck spending(List<Card> cards) {
        return new EventDeck(idols, plagues, stacked, revealed, Lists.concat(spentIdols, cards));
    }
}
