package dev.turnpost.games.highcard;

import dev.turnpost.rules.About;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Seat;

/** High Card after a change of rule: a seat may raise once, where it used to be twice. */
public final class OneRaise extends HighCard {
    @Override
    public About about() {
        return new About("high-card", "High Card", "A game for tests.", 1, 4, About.Mode.COMPETITIVE, 2);
    }

    @Override
    public Decision<Fact> decide(Table table, Seat seat, Move move, Dice dice) {
        return move instanceof Move.Raise && table.hand(seat).raises() > 0
                ? Decision.refuse("You may raise once.")
                : super.decide(table, seat, move, dice);
    }
}
