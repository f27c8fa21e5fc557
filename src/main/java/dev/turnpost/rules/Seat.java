package dev.turnpost.rules;

import dev.turnpost.rules.codec.Range;
import dev.turnpost.rules.codec.Scalar;
import java.util.List;
import java.util.stream.IntStream;

/** A place at the table, counted from 1. */
@Scalar
public record Seat(@Range(min = 1, max = 99) int number) implements Comparable<Seat> {
    public static final Seat FIRST = new Seat(1);
    private static final List<List<Seat>> FIRST_FEW = IntStream.range(0, 100)
            .mapToObj(seats -> IntStream.range(0, seats).mapToObj(Seat::atIndex).toList())
            .toList();

    public static Seat atIndex(int index) {
        return new Seat(index + 1);
    }

    public static List<Seat> all(int seats) {
        return FIRST_FEW.get(seats);
    }

    /** Gives "seat 1" or "seats 1 and 3". */
    public static String named(List<Seat> seats) {
        return (seats.size() == 1 ? "seat " : "seats ") + Words.listed(seats);
    }

    /** This seat's place in a list by seat. */
    public int index() {
        return number - 1;
    }

    public Seat next(int seats) {
        return new Seat(number % seats + 1);
    }

    @Override
    public int compareTo(Seat other) {
        return Integer.compare(number, other.number);
    }

    @Override
    public String toString() {
        return Integer.toString(number);
    }
}
