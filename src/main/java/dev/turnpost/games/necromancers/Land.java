package dev.turnpost.games.necromancers;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Range;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** All that is on the map, and the stocks by seat. */
record Land(List<Pillar> pillars, List<Necromancer> necromancers, List<Pile> piles, List<Stock> stocks) {
    static final Grid MAP = new Grid(Collections.nCopies(14, ".".repeat(20)));
    static final List<Seat> SEATS = Seat.all(2);

    /** The order in which pieces are kept. */
    static final Comparator<Piece> BY_SEAT_AND_KIND =
            Comparator.comparing(Piece::seat).thenComparing(Piece::kind);

    /** What belongs to a seat and can be fought. */
    sealed interface Piece {
        Seat seat();

        Kind kind();

        Cell cell();

        int life();
    }

    record Pillar(Seat seat, Kind kind, Cell cell, int health) implements Piece {
        static final int COST = 60;
        static final int HEALTH = 1_000;

        @Override
        public int life() {
            return health;
        }
    }

    record Necromancer(Seat seat, Kind kind, Cell cell, int power) implements Piece {
        static final int COST = 30;
        static final int POWER = 300;
        static final int POWER_PER_BONE = 10;
        static final int REACH = 2;

        @Override
        public int life() {
            return power;
        }
    }

    record Pile(
            Cell cell,
            Resource resource,
            @Range(min = 1, max = 100) int amount) {}

    record Stock(int metal, int bones) {
        Stock plus(Resource resource, int amount) {
            return resource == Resource.METAL ? new Stock(metal + amount, bones) : new Stock(metal, bones + amount);
        }
    }

    Optional<Pillar> pillar(Seat seat, Kind kind) {
        return find(pillars, seat, kind);
    }

    Optional<Necromancer> necromancer(Seat seat, Kind kind) {
        return find(necromancers, seat, kind);
    }

    private static <T extends Piece> Optional<T> find(List<T> pieces, Seat seat, Kind kind) {
        for (T piece : pieces) {
            if (piece.kind() == kind && piece.seat().equals(seat)) {
                return Optional.of(piece);
            }
        }
        return Optional.empty();
    }

    Stream<Piece> pieces() {
        return Stream.concat(pillars.stream(), necromancers.stream());
    }

    Stream<Piece> pieces(Seat seat) {
        return pieces().filter(piece -> piece.seat().equals(seat));
    }

    Optional<Piece> pieceOn(Cell cell) {
        for (Necromancer necromancer : necromancers) {
            if (necromancer.cell.equals(cell)) {
                return Optional.of(necromancer);
            }
        }
        for (Pillar pillar : pillars) {
            if (pillar.cell.equals(cell)) {
                return Optional.of(pillar);
            }
        }
        return Optional.empty();
    }

    Optional<Pile> pileOn(Cell cell) {
        for (Pile pile : piles) {
            if (pile.cell.equals(cell)) {
                return Optional.of(pile);
            }
        }
        return Optional.empty();
    }

    boolean isEmpty(Cell cell) {
        return MAP.contains(cell) && pieceOn(cell).isEmpty() && pileOn(cell).isEmpty();
    }

    Stock stock(Seat seat) {
        return stocks.get(seat.index());
    }

    List<Integer> scores() {
        return SEATS.stream().map(this::score).toList();
    }

    int score(Seat seat) {
        return life(pillars, seat) + life(necromancers, seat);
    }

    private static int life(List<? extends Piece> pieces, Seat seat) {
        int life = 0;
        for (Piece piece : pieces) {
            life += piece.seat().equals(seat) ? piece.life() : 0;
        }
        return life;
    }

    /** Replaces the seat's pillar of that kind. One with no health is removed. */
    Land with(Pillar pillar) {
        return new Land(replacing(pillars, pillar), necromancers, piles, stocks);
    }

    /** Replaces the seat's necromancer of that kind. One with no power is removed. */
    Land with(Necromancer necromancer) {
        return new Land(pillars, replacing(necromancers, necromancer), piles, stocks);
    }

    private static <T extends Piece> List<T> replacing(List<T> pieces, T piece) {
        List<T> changed = new ArrayList<>(pieces);
        int at = Collections.binarySearch(changed, piece, BY_SEAT_AND_KIND);
        if (at >= 0) {
            changed.remove(at);
        }
        if (piece.life() > 0) {
            changed.add(at >= 0 ? at : -at - 1, piece);
        }
        return List.copyOf(changed);
    }

    Land gaining(Seat seat, Resource resource, int amount) {
        return new Land(
                pillars,
                necromancers,
                piles,
                Lists.changed(stocks, seat.index(), stock -> stock.plus(resource, amount)));
    }

    Land without(Pile pile) {
        return new Land(pillars, necromancers, Lists.minus(piles, pile), stocks);
    }
}
