package dev.turnpost.kit;

import java.util.SplittableRandom;

/** Dice whose every roll follows from a seed and its place, so that one roll can be changed and the others kept. */
record Luck(long seed, int changedRoll, int shift) {
    static Luck of(long seed) {
        return new Luck(seed, -1, 0);
    }

    Luck changing(int roll, int by) {
        return new Luck(seed, roll, by);
    }

    int roll(int place, int bound) {
        int value = new SplittableRandom(seed * 1_000_003 + place).nextInt(bound);
        return place == changedRoll ? (int) ((value + (long) shift) % bound) : value;
    }
}
