package dev.turnpost.games.adjacentlands;

import dev.turnpost.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where the pieces stand. A piece is in the region of its seat and in the region of its kind. */
record Board(Region first, Region second, Region peasants, Region warriors, Region priests) {
    static final List<Seat> SEATS = Seat.all(2);
    private static final List<Hex> CASTLES = List.of(Hex.parse("e1"), Hex.parse("e9"));

    static final Board EMPTY = new Board(Region.NONE, Region.NONE, Region.NONE, Region.NONE, Region.NONE);
    static final Board START =
            new Board(Region.of(CASTLES.get(0)), Region.of(CASTLES.get(1)), Region.NONE, Region.NONE, Region.NONE);

    static Seat enemyOf(Seat seat) {
        return SEATS.get(1 - seat.index());
    }

    static Hex castleOf(Seat seat) {
        return CASTLES.get(seat.index());
    }

    /** Reads rows that {@link #rows} wrote or that {@link LandsSetup} has checked. */
    static Board drawn(List<String> rows) {
        String letters = String.join("", rows);
        Board board = EMPTY;
        for (Hex hex : Hex.ALL) {
            Optional<Piece> piece = Piece.lettered(letters.charAt(hex.index()));
            if (piece.isPresent()) {
                board = board.with(hex, piece.get());
            }
        }
        return board;
    }

    List<String> rows() {
        List<String> rows = new ArrayList<>(Hex.ROWS);
        for (int row = 0; row < Hex.ROWS; row++) {
            StringBuilder letters = new StringBuilder();
            for (Hex hex : Hex.row(row)) {
                letters.append(letterOn(hex));
            }
            rows.add(letters.toString());
        }
        return List.copyOf(rows);
    }

    char letterOn(Hex hex) {
        Optional<Piece> piece = on(hex);
        return piece.isPresent() ? piece.get().letter() : '.';
    }

    Optional<Piece> on(Hex hex) {
        if (vacant().contains(hex)) {
            return Optional.empty();
        }
        return Optional.of(new Piece(SEATS.get(first.contains(hex) ? 0 : 1), kindOn(hex)));
    }

    Kind kindOn(Hex hex) {
        if (peasants.contains(hex)) {
            return Kind.PEASANT;
        }
        if (warriors.contains(hex)) {
            return Kind.WARRIOR;
        }
        return priests.contains(hex) ? Kind.PRIEST : Kind.CASTLE;
    }

    /** The seat's pieces and its castle. */
    Region of(Seat seat) {
        return seat.equals(Seat.FIRST) ? first : second;
    }

    Region vacant() {
        return Region.WHOLE_BOARD.minus(first).minus(second);
    }

    boolean castleStands(Seat seat) {
        return of(seat).minus(peasants).minus(warriors).minus(priests).size() > 0;
    }

    /** Below zero in a shortage. */
    int freePeasants(Seat seat) {
        Region own = of(seat);
        return own.within(peasants).size()
                - Kind.WARRIOR.food * own.within(warriors).size()
                - Kind.PRIEST.food * own.within(priests).size();
    }

    Board without(Hex hex) {
        Region cell = Region.of(hex);
        return new Board(
                first.minus(cell), second.minus(cell), peasants.minus(cell), warriors.minus(cell), priests.minus(cell));
    }

    /** Replaces whatever stands there. */
    Board with(Hex hex, Piece piece) {
        Board rest = without(hex);
        Region cell = Region.of(hex);
        boolean isFirst = piece.seat().equals(Seat.FIRST);
        return new Board(
                isFirst ? rest.first.plus(cell) : rest.first,
                isFirst ? rest.second : rest.second.plus(cell),
                piece.kind() == Kind.PEASANT ? rest.peasants.plus(cell) : rest.peasants,
                piece.kind() == Kind.WARRIOR ? rest.warriors.plus(cell) : rest.warriors,
                piece.kind() == Kind.PRIEST ? rest.priests.plus(cell) : rest.priests);
    }
}
