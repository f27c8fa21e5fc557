package dev.turnpost.games.adjacentlands;

import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Word;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A cell of the board.
 *
 * @param index its place in reading order, and its bit in a {@link Region}
 */
@Word(pattern = "[a-i][1-9]", expected = "a cell such as e2")
record Hex(int index) {
    static final int ROWS = 9;
    static final int DIRECTIONS = 6;
    static final List<Hex> ALL = IntStream.range(0, 61).mapToObj(Hex::new).toList();

    /** Steps in rows, and in half cells from west to east. */
    private static final int[][] STEPS = {{0, 2}, {1, 1}, {1, -1}, {0, -2}, {-1, -1}, {-1, 1}};

    private static final Pattern NAME = Pattern.compile("[a-z][0-9]{1,2}");
    private static final int[] ROW_STARTS = {0, 5, 11, 18, 26, 35, 43, 50, 56, 61};
    private static final List<List<Optional<Hex>>> NEXT =
            ALL.stream().map(Hex::findNext).toList();

    static Hex parse(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new Malformed(Words.quoted(name) + " is no cell. A cell is a row letter and a number, such as e2.");
        }
        int row = name.charAt(0) - 'a';
        int number = Integer.parseInt(name.substring(1));
        if (row >= ROWS) {
            throw new Malformed("There is no cell " + name + ": the rows run from a to i.");
        }
        List<Hex> cells = row(row);
        if (number < 1 || number > cells.size()) {
            throw new Malformed("There is no cell " + name + ": that row runs from " + cells.get(0) + " to "
                    + cells.get(cells.size() - 1) + ".");
        }
        return cells.get(number - 1);
    }

    static List<Hex> row(int row) {
        return ALL.subList(ROW_STARTS[row], ROW_STARTS[row + 1]);
    }

    int row() {
        int found = Arrays.binarySearch(ROW_STARTS, index);
        return found >= 0 ? found : -found - 2;
    }

    /** The distance from the board's west corner, in half cells. */
    int across() {
        return Math.abs(row() - ROWS / 2) + 2 * (index - ROW_STARTS[row()]);
    }

    Optional<Hex> next(int direction) {
        return NEXT.get(index).get(direction);
    }

    /** The cell in between, if the other is two steps away in a straight line. */
    Optional<Hex> middleTo(Hex other) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            Optional<Hex> middle = next(direction);
            if (middle.isPresent() && middle.get().next(direction).equals(Optional.of(other))) {
                return middle;
            }
        }
        return Optional.empty();
    }

    boolean touches(Hex other) {
        return Region.around(this).contains(other);
    }

    private List<Optional<Hex>> findNext() {
        return Arrays.stream(STEPS)
                .map(step -> ALL.stream()
                        .filter(hex -> hex.row() == row() + step[0] && hex.across() == across() + step[1])
                        .findAny())
                .toList();
    }

    @Override
    public String toString() {
        return Character.toString('a' + row()) + (index - ROW_STARTS[row()] + 1);
    }
}
