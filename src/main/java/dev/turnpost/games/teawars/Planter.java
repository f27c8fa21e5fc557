package dev.turnpost.games.teawars;

import java.util.Optional;

/**
 * One seat's holdings.
 *
 * @param board empty until it is chosen
 * @param turns those begun so far
 */
record Planter(Optional<Estate> board, int gold, Pile hand, Farm farm, PlanterStatus status, int turns) {
    static final int HAND_LIMIT = 10;
    static final Planter NEWCOMER = new Planter(Optional.empty(), 0, Pile.EMPTY, Farm.BARE, PlanterStatus.FAIR, 0);

    Estate estate() {
        return board.orElseThrow();
    }

    int plantation() {
        return farm.level(Track.PLANTATION);
    }

    int owner() {
        return farm.level(Track.OWNER);
    }

    int upgradePrice(Track track) {
        return estate().price(track, farm.level(track) + 1);
    }

    Planter withGold(int newGold) {
        return new Planter(board, newGold, hand, farm, status, turns);
    }

    Planter with(Pile newHand) {
        return new Planter(board, gold, newHand, farm, status, turns);
    }

    Planter with(Farm newFarm) {
        return new Planter(board, gold, hand, newFarm, status, turns);
    }

    Planter with(PlanterStatus newStatus) {
        return new Planter(board, gold, hand, farm, newStatus, turns);
    }

    Planter atDawn() {
        return new Planter(board, gold, hand, farm, status.atDawn(), turns + 1);
    }
}
