package dev.turnpost.rules;

/** Dice that remember whether they have been rolled. */
public final class WatchedDice implements Dice {
    private final Dice dice;
    private boolean rolled;

    public WatchedDice(Dice dice) {
        this.dice = dice;
    }

    /** For trying a step whose outcome is thrown away if it rolls. */
    public static WatchedDice forTrial() {
        return new WatchedDice(bound -> 0);
    }

    @Override
    public int below(int bound) {
        rolled = true;
        return dice.below(bound);
    }

    public boolean wereRolled() {
        return rolled;
    }
}
