package dev.turnpost.games.teawars;

import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import java.util.List;
import java.util.function.Consumer;

/** Writes the events of one step, with the dealings that many cards share. */
record EventWriter(Script<TeaWarsState, TeaWarsEvent> script, Dice dice) {
    static List<TeaWarsEvent> write(TeaWarsState valley, Dice dice, Consumer<EventWriter> steps) {
        Script<TeaWarsState, TeaWarsEvent> script = new Script<>(
                valley,
                (before, event) -> event.applyTo(before),
                state -> state.turn().stage() == CurrentTurn.Stage.OVER);
        steps.accept(new EventWriter(script, dice));
        return script.events();
    }

    TeaWarsState valley() {
        return script.state();
    }

    /** Whose turn it is. */
    Seat seat() {
        return valley().turn().seat();
    }

    Planter mover() {
        return valley().mover();
    }

    void add(TeaWarsEvent event) {
        script.add(event);
    }

    void gain(Seat seat, int gold, Card cause) {
        if (gold != 0) {
            add(new EstateEvent.GoldChanged(seat, gold, valley().planter(seat).gold() + gold, cause));
        }
    }

    /** A loss that is no trick's, and stops at 0. */
    void lose(Seat seat, int gold, Card cause) {
        int had = valley().planter(seat).gold();
        gain(seat, -Math.min(gold, had), cause);
        if (had > 0 && gold >= had) {
            add(new EstateEvent.PlanterFell(seat, false));
        }
    }

    /** Returns the gold that the victim had, of what they lost. */
    int loseToTrick(Seat victim, int gold, Card trick) {
        Planter planter = valley().planter(victim);
        int loss = planter.farm().has(Card.WATCHTOWER) ? gold / 2 : gold;
        int paid = Math.min(loss, planter.gold());
        gain(victim, -paid, trick);
        if (loss > 0 && loss >= planter.gold()) {
            add(new EstateEvent.PlanterFell(victim, true));
            discardAtRandom(victim, loss - paid);
        }
        return paid;
    }

    void discardAtRandom(Seat seat, int count) {
        List<Card> hand = valley().planter(seat).hand().cards();
        List<Card> lost = dice.draw(hand, Math.min(count, hand.size()));
        if (!lost.isEmpty()) {
            add(new EstateEvent.CardsDiscarded(seat, lost));
        }
    }

    /** Stops at the hand limit, or when deck and discards are both empty. */
    void draw(Seat seat, int count) {
        int wanted = Math.min(
                count, Planter.HAND_LIMIT - valley().planter(seat).hand().size());
        if (wanted > 0 && valley().deck().size() == 0 && !valley().discards().isEmpty()) {
            add(new EstateEvent.DeckRefilled());
        }
        int drawn = Math.min(wanted, valley().deck().size());
        if (drawn > 0) {
            add(EstateEvent.CardsDrawn.of(seat, dice.draw(valley().deck().cards(), drawn)));
            draw(seat, wanted - drawn);
        }
    }
}
