package dev.turnpost.match;

import dev.turnpost.rules.codec.Range;
import java.util.List;

/**
 * A Glicko rating, in whole points so that every machine arrives at the same one.
 *
 * @param deviation how unsure it is
 * @param matches the rated matches behind it, which orders a player's ratings
 */
public record Rating(int value, @Range(min = 1, max = 350) int deviation, int matches) {
    public static final Rating FIRST = new Rating(1500, 350, 0);

    private static final int PROVISIONAL_ABOVE = 150;

    /** Keeps a rating able to follow a player who improves. */
    private static final int LEAST_DEVIATION = 70;

    private static final double Q = StrictMath.log(10) / 400;

    /** {@code score} is 1, 0.5 or 0. */
    record Bout(Rating rival, double score) {}

    public boolean isProvisional() {
        return deviation > PROVISIONAL_ABOVE;
    }

    Rating after(List<Bout> bouts) {
        double precision = 1.0 / (deviation * deviation);
        double surprise = 0;
        for (Bout bout : bouts) {
            double weight = 1 / Math.sqrt(1 + 3 * StrictMath.pow(Q * bout.rival.deviation / Math.PI, 2));
            double expected = 1 / (1 + StrictMath.pow(10, -weight * (value - bout.rival.value) / 400));
            precision += Q * Q * weight * weight * expected * (1 - expected);
            surprise += weight * (bout.score - expected);
        }
        return new Rating(
                (int) Math.round(value + Q * surprise / precision),
                Math.max(LEAST_DEVIATION, (int) Math.round(Math.sqrt(1 / precision))),
                matches + 1);
    }
}
