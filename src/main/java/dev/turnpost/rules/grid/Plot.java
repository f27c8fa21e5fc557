package dev.turnpost.rules.grid;

import dev.turnpost.rules.codec.Malformed;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Hands out the cells of a map during a set-up, one thing to a cell. */
public final class Plot {
    private final Grid map;
    private final Set<Cell> taken = new HashSet<>();

    public Plot(Grid map) {
        this.map = map;
    }

    /** Throws {@link Malformed} for that field if the cell is off the map or taken. */
    public void claim(String field, Cell cell) {
        if (!map.contains(cell)) {
            throw new Malformed(field, map.offMap(cell));
        }
        if (!taken.add(cell)) {
            throw new Malformed(field, "A cell holds one thing, and " + cell + " is taken.");
        }
    }

    /** The unclaimed cells with that letter, in reading order. */
    public List<Cell> free(char letter) {
        return map.find(letter).stream().filter(cell -> !taken.contains(cell)).toList();
    }
}
