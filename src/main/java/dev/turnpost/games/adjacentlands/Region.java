package dev.turnpost.games.adjacentlands;

import dev.turnpost.rules.codec.Scalar;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A set of cells, one bit each. */
@Scalar
record Region(long bits) implements Iterable<Hex> {
    static final Region NONE = new Region(0);
    static final Region WHOLE_BOARD = new Region((1L << Hex.ALL.size()) - 1);

    private static final long[] NEIGHBOURS =
            Hex.ALL.stream().mapToLong(Region::findNeighbours).toArray();

    static Region of(Hex hex) {
        return new Region(1L << hex.index());
    }

    static Region around(Hex hex) {
        return new Region(NEIGHBOURS[hex.index()]);
    }

    private static long findNeighbours(Hex hex) {
        return IntStream.range(0, Hex.DIRECTIONS)
                .mapToObj(hex::next)
                .flatMap(Optional::stream)
                .mapToLong(next -> 1L << next.index())
                .sum();
    }

    boolean contains(Hex hex) {
        return (bits >> hex.index() & 1) != 0;
    }

    int size() {
        return Long.bitCount(bits);
    }

    Region plus(Region other) {
        return new Region(bits | other.bits);
    }

    Region minus(Region other) {
        return new Region(bits & ~other.bits);
    }

    Region within(Region other) {
        return new Region(bits & other.bits);
    }

    /** Every cell that touches one of these. */
    Region touching() {
        long touching = 0;
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            touching |= NEIGHBOURS[Long.numberOfTrailingZeros(rest)];
        }
        return new Region(touching);
    }

    /** These cells, and all that they reach by steps through the other region. */
    Region spreadThrough(Region other) {
        Region reached = this;
        for (Region edge = this; edge.bits != 0; ) {
            edge = edge.touching().within(other).minus(reached);
            reached = reached.plus(edge);
        }
        return reached;
    }

    /** In reading order. */
    List<Hex> cells() {
        List<Hex> cells = new ArrayList<>(size());
        forEach(cells::add);
        return cells;
    }

    @Override
    public Iterator<Hex> iterator() {
        return new Iterator<>() {
            private long rest = bits;

            @Override
            public boolean hasNext() {
                return rest != 0;
            }

            @Override
            public Hex next() {
                Hex hex = Hex.ALL.get(Long.numberOfTrailingZeros(rest));
                rest &= rest - 1;
                return hex;
            }
        };
    }
}
