package dev.turnpost.match.log;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Timekeeping;
import dev.turnpost.rules.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Whom a match waited for after an entry, and the game's timer. It is stored, since asking the game again would let a changed rule
 * change the clocks of old matches.
 */
public record Awaiting(List<SeatTurn> seats, Optional<Timekeeping.Timer> timer) {
    public static final Awaiting NOBODY = new Awaiting(List.of(), Optional.empty());

    public record SeatTurn(Seat seat, Turn turn) {}

    public static Awaiting in(Position<?, ?, ?> position) {
        List<SeatTurn> seats = new ArrayList<>();
        new TreeMap<>(position.awaited()).forEach((seat, turn) -> seats.add(new SeatTurn(seat, turn)));
        return new Awaiting(List.copyOf(seats), position.timer());
    }

    public Optional<Turn> turnOf(Seat seat) {
        return Lists.first(seats, it -> it.seat.equals(seat)).map(SeatTurn::turn);
    }
}
