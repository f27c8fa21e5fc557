package dev.turnpost.games.adjacentlands;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

record Piece(Seat seat, Kind kind) {
    private static final List<Piece> ALL = Board.SEATS.stream()
            .flatMap(seat -> Arrays.stream(Kind.values()).map(kind -> new Piece(seat, kind)))
            .toList();

    static Optional<Piece> lettered(int letter) {
        return Lists.first(ALL, piece -> piece.letter() == letter);
    }

    char letter() {
        return seat.equals(Seat.FIRST) ? kind.letter : Character.toLowerCase(kind.letter);
    }
}
