package dev.turnpost.games.teawars;

import dev.turnpost.rules.Judgement;
import dev.turnpost.rules.Seat;

/** How far a planter's likely gold at the end is ahead of the rivals'. */
final class Evaluation implements Judgement<TeaWarsState, TeaWarsCommand> {
    /** In gold, as are the other weights. */
    private static final double CLEAR_LEAD = 12;

    /** The share of an income that is left after plagues and tricks. */
    private static final double KEPT = 0.8;

    private static final double CARD = 0.5;

    @Override
    public double estimate(TeaWarsState valley, Seat seat) {
        if (valley.turn().stage() == CurrentTurn.Stage.CHOOSING || valley.turn().stage() == CurrentTurn.Stage.DEALING) {
            return 0;
        }
        double best = 0;
        double sum = 0;
        int seats = valley.planters().size();
        for (int i = 0; i < seats; i++) {
            if (i != seat.index()) {
                double rival = finalGold(valley, Seat.atIndex(i));
                best = Math.max(best, rival);
                sum += rival;
            }
        }
        return (finalGold(valley, seat) - (best + sum / (seats - 1)) / 2) / CLEAR_LEAD;
    }

    private static double finalGold(TeaWarsState valley, Seat seat) {
        Planter planter = valley.planter(seat);
        Farm farm = planter.farm();
        int harvests = harvestsLeft(valley, seat);
        double perTurn = planter.plantation() + 1 + TurnOpening.shopIncome(farm) + CARD * planter.owner();
        for (Card card : farm.buildings()) {
            perTurn += yieldOf(card, planter);
        }
        for (Card card : farm.workers()) {
            perTurn += yieldOf(card, planter);
        }
        boolean playsAgain = harvests > 0
                || (seat.equals(valley.turn().seat()) && valley.turn().stage() == CurrentTurn.Stage.PLAY);
        double held = 0;
        for (Card card : planter.hand().cards()) {
            held += card.kind == Card.Kind.IDOL ? 2 * CARD : CARD;
        }
        return planter.gold()
                + KEPT * harvests * perTurn
                + (playsAgain ? held * Math.min(1, (harvests + 1) / 4.0) : 0)
                + Math.min(harvests, 3 * planter.status().calm()) * 0.6;
    }

    /** Gold a turn, with a guess for the cards that pay in other ways. The tax and the strike take a little of each. */
    private static double yieldOf(Card card, Planter planter) {
        double other = switch (card) {
            case LIBRARY, PORTAL -> CARD;
            case CANTEEN -> 0.7;
            case WELL, WATCHTOWER, GUARD -> 0.5;
            case NEPHEW -> -1;
            default -> 0;
        };
        return TurnOpening.income(card, planter) + other - 0.15;
    }

    /** Each turn takes an event, but for a planter's first two. */
    private static int harvestsLeft(TeaWarsState valley, Seat seat) {
        CurrentTurn turn = valley.turn();
        if (turn.stage() == CurrentTurn.Stage.OVER) {
            return 0;
        }
        int seats = valley.planters().size();
        int turns = valley.events().size();
        for (Planter planter : valley.planters()) {
            turns += Math.max(0, TurnOpening.TURNS_WITHOUT_EVENT - planter.turns());
        }
        boolean paid = turn.stage().compareTo(CurrentTurn.Stage.HARVEST) > 0;
        turns += turn.stage() == CurrentTurn.Stage.PLAGUE || turn.stage() == CurrentTurn.Stage.HARVEST ? 1 : 0;
        int wait = Math.floorMod(seat.index() - turn.seat().index() - (paid ? 1 : 0), seats);
        return (turns - wait + seats - 1) / seats;
    }

    @Override
    public int slowness() {
        return 3;
    }
}
