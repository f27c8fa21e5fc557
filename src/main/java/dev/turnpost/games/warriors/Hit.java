package dev.turnpost.games.warriors;

import dev.turnpost.rules.Seat;
import dev.turnpost.rules.grid.Cell;
import java.util.Optional;

/** One creep's blow at a warrior, or with no seat at the bomb. */
record Hit(Cell creep, Optional<Seat> seat) {
    String victim() {
        return seat.map(warrior -> "warrior " + warrior).orElse("the bomb");
    }
}
