package dev.turnpost.rules.grid;

import static java.util.stream.Collectors.joining;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Rows;
import dev.turnpost.rules.codec.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A rectangle of cells with a letter on each, north row first. */
@Scalar
public record Grid(List<String> rows) {
    private static final int LONGEST_SIDE = 26;

    /** Checks a map that somebody typed, and throws {@link Malformed} with the row at fault. */
    public static Grid checked(String field, Rows typed, String letters) {
        List<String> rows = typed.lines();
        if (rows.isEmpty() || rows.size() > LONGEST_SIDE) {
            throw new Malformed(
                    field, "A map has 1 to " + LONGEST_SIDE + " rows, but this one has " + rows.size() + ".");
        }
        for (int y = 0; y < rows.size(); y++) {
            String place = field + "[" + y + "]";
            String row = "Row " + (y + 1);
            int[] found = rows.get(y).codePoints().toArray();
            for (int letter : found) {
                if (letters.indexOf(letter) < 0) {
                    String allowed = String.join(
                            " ", letters.chars().mapToObj(Character::toString).toList());
                    throw new Malformed(
                            place,
                            row + " holds " + Words.quoted(Character.toString(letter)) + ". The letters of a map are: "
                                    + allowed);
                }
            }
            if (found.length > LONGEST_SIDE) {
                throw new Malformed(
                        place, row + " has " + found.length + " cells, and " + LONGEST_SIDE + " is the most.");
            }
            if (found.length != rows.get(0).length()) {
                throw new Malformed(
                        place,
                        row + " has " + Words.counted(found.length, "cell") + ", but row 1 has "
                                + rows.get(0).length() + ".");
            }
        }
        return new Grid(rows);
    }

    public static Grid of(String diagram) {
        return new Grid(Rows.of(diagram).lines());
    }

    public int width() {
        return rows.get(0).length();
    }

    public int height() {
        return rows.size();
    }

    public boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.y() >= 0 && cell.y() < height() && cell.x() < width();
    }

    /** A sentence for a cell that it does not contain. */
    public String offMap(Cell cell) {
        return "There is no cell " + cell + ": the map runs from a1 to " + new Cell(width() - 1, height() - 1) + ".";
    }

    public char at(Cell cell) {
        return rows.get(cell.y()).charAt(cell.x());
    }

    public Grid with(Cell cell, char letter) {
        return new Grid(Lists.changed(
                rows, cell.y(), row -> row.substring(0, cell.x()) + letter + row.substring(cell.x() + 1)));
    }

    /** In reading order. */
    public List<Cell> cells() {
        return IntStream.range(0, width() * height())
                .mapToObj(i -> new Cell(i % width(), i / width()))
                .toList();
    }

    /** The cells with that letter, in reading order. */
    public List<Cell> find(char letter) {
        List<Cell> found = new ArrayList<>();
        for (int y = 0; y < height(); y++) {
            for (int x = rows.get(y).indexOf(letter); x >= 0; x = rows.get(y).indexOf(letter, x + 1)) {
                found.add(new Cell(x, y));
            }
        }
        return found;
    }

    /** The grid in fixed-width text with its coordinates. Each cell's mark is one or two characters. */
    public String text(Function<Cell, String> mark) {
        StringBuilder text = new StringBuilder(textRow("", x -> Character.toString('a' + x)));
        for (int y = 0; y < height(); y++) {
            int row = y;
            text.append(textRow(Integer.toString(y + 1), x -> mark.apply(new Cell(x, row))));
        }
        return text.toString();
    }

    private String textRow(String label, IntFunction<String> mark) {
        String cells = IntStream.range(0, width())
                .mapToObj(x -> "%-3s".formatted(mark.apply(x)))
                .collect(joining());
        return "%2s  %s".formatted(label, cells).stripTrailing() + "\n";
    }

    /** Every straight run of that many cells: across, down, and along both diagonals. */
    public List<List<Cell>> lines(int length) {
        List<Cell> directions = List.of(new Cell(1, 0), new Cell(0, 1), new Cell(1, 1), new Cell(-1, 1));
        return cells().stream()
                .flatMap(start -> directions.stream()
                        .map(way -> IntStream.range(0, length)
                                .mapToObj(i -> start.plus(i * way.x(), i * way.y()))
                                .toList()))
                .filter(line -> contains(line.get(length - 1)))
                .toList();
    }
}
