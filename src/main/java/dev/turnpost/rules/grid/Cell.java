package dev.turnpost.rules.grid;

import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A cell of a square grid, named by column letter and row number from {@code a1} in the north-west. Cells sort in reading
 * order. One that lies off the map may be computed, but is never written.
 *
 * @param x the column, from 0
 * @param y the row, from 0
 */
@Word(pattern = "[a-z][1-9][0-9]?", expected = "a cell such as c4")
public record Cell(int x, int y) implements Comparable<Cell> {
    private static final Pattern NAME = Pattern.compile("[a-z][1-9][0-9]?");

    public static Cell parse(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new Malformed(
                    Words.quoted(name) + " is no cell. A cell is a column letter and a row number, such as c4.");
        }
        return new Cell(name.charAt(0) - 'a', Integer.parseInt(name.substring(1)) - 1);
    }

    public Cell plus(int east, int south) {
        return new Cell(x + east, y + south);
    }

    /** The distance when a diagonal step counts as one. */
    public int range(Cell other) {
        return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
    }

    /** The distance by steps along edges. */
    public int steps(Cell other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }

    /** The other cells within that range, in reading order. */
    public List<Cell> within(int range) {
        List<Cell> cells = new ArrayList<>();
        for (int south = -range; south <= range; south++) {
            for (int east = -range; east <= range; east++) {
                if (east != 0 || south != 0) {
                    cells.add(plus(east, south));
                }
            }
        }
        return cells;
    }

    @Override
    public int compareTo(Cell other) {
        return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
    }

    @Override
    public String toString() {
        return Character.toString('a' + x) + (y + 1);
    }

    /** Written out, since a record's own is slow where it is not inlined. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Cell cell && x == cell.x && y == cell.y;
    }

    @Override
    public int hashCode() {
        return 31 * y + x;
    }
}
