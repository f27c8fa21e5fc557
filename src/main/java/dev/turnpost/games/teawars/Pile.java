package dev.turnpost.games.teawars;

import dev.turnpost.rules.Lists;
import java.util.List;

/** Cards that are face down. Once concealed it keeps only its size. */
record Pile(List<Card> cards, int size, boolean known) {
    static final Pile EMPTY = of(List.of());

    static Pile of(List<Card> cards) {
        return new Pile(cards, cards.size(), true);
    }

    /** Sorted, so that a card's place tells nothing of when it came. */
    Pile plus(List<Card> more) {
        return of(Lists.sorted(Lists.concat(cards, more)));
    }

    Pile minus(List<Card> taken) {
        return of(Lists.minusEach(cards, taken));
    }

    Pile concealed() {
        return new Pile(List.of(), size, false);
    }
}
