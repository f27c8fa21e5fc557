package dev.turnpost.games.warriors;

import dev.turnpost.rules.codec.Spelling;
import dev.turnpost.rules.grid.Cell;
import java.util.List;

enum Facing {
    NORTH(0, -1, '^'),
    EAST(1, 0, '>'),
    SOUTH(0, 1, 'v'),
    WEST(-1, 0, '<');

    static final List<Facing> CLOCKWISE = List.of(values());

    private final int east;
    private final int south;
    final char arrow;

    Facing(int east, int south, char arrow) {
        this.east = east;
        this.south = south;
        this.arrow = arrow;
    }

    /** Clockwise, or the other way for a negative number. */
    Facing turned(int quarters) {
        return CLOCKWISE.get(Math.floorMod(CLOCKWISE.indexOf(this) + quarters, 4));
    }

    /** The cell so far ahead and so far to the right of another. */
    Cell from(Cell cell, int ahead, int right) {
        return cell.plus(ahead * east - right * south, ahead * south + right * east);
    }

    @Override
    public String toString() {
        return Spelling.of(this);
    }
}
