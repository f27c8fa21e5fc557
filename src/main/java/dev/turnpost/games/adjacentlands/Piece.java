package dev.turnpost.games.adjacentlands;

import dev.turnpost.rules.Seat;
import java.util.Arrays;
import java.util.Optional;

record Piece(Seat seat, Kind kind) {
    static Optional<Piece> lettered(int letter) {
        return Board.SEATS.stream()
                .flatMap(seat -> Arrays.stream(Kind.values()).map(kind -> new Piece(seat, kind)))
                .filter(piece -> piece.letter() == letter)
                .findAny();
    }

    char letter() {
        return seat.equals(Seat.FIRST) ? kind.letter : Character.toLowerCase(kind.letter);
    }
}
