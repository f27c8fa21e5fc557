package dev.turnpost.rules.grid;

import dev.turnpost.rules.drawing.Palette;
import dev.turnpost.rules.drawing.Picture;
import dev.turnpost.rules.drawing.Svg;
import java.util.function.Function;

/**
 * Draws a grid with its coordinates. What stands on a cell is drawn around the origin, for a cell {@link #UNIT} wide, and
 * is scaled here.
 *
 * @param size of a cell on the page
 */
public record GridPicture(Grid grid, double size) {
    public static final int UNIT = 48;
    private static final int LABELS = 22;

    /** As large as fits the width, with cells no larger than {@code largest}. */
    public static GridPicture fitting(Grid grid, double width, double largest) {
        return new GridPicture(
                grid, Math.floor(Math.min(largest, (width - 2 * LABELS) / Math.max(grid.width(), grid.height()))));
    }

    public static String id(Cell cell) {
        return "cell-" + cell;
    }

    /** A whole cell's square. */
    public static Svg tile(String colour) {
        return Svg.rect(-UNIT / 2.0, -UNIT / 2.0, UNIT, UNIT, 0)
                .fill(colour)
                .stroke(Palette.INK, 1)
                .set("stroke-opacity", 0.13);
    }

    public static Svg grass(Cell cell) {
        return tile((cell.x() + cell.y()) % 2 == 0 ? "#cbdba2" : "#c1d497");
    }

    /** A frame inside a cell, for a choice or for what has just happened. */
    public static Svg highlight() {
        return Svg.rect(-21.5, -21.5, 43, 43, 7)
                .fill(Palette.GLOW)
                .set("fill-opacity", 0.55)
                .stroke(Palette.HIGHLIGHT, 3);
    }

    public double x(Cell cell) {
        return LABELS + (cell.x() + 0.5) * size;
    }

    public double y(Cell cell) {
        return LABELS + (cell.y() + 0.5) * size;
    }

    /** {@code above} is drawn over all the cells, in the coordinates of {@link #x} and {@link #y}. */
    public Picture draw(Function<Cell, Svg> contents, Svg... above) {
        double width = grid.width() * size;
        double height = grid.height() * size;
        Svg drawing = Svg.group(
                Svg.rect(LABELS - 3, LABELS - 3, width + 6, height + 6, 4).fill(Palette.HEDGE));
        for (Cell cell : grid.cells()) {
            drawing.add(contents.apply(cell).id(id(cell)).at(x(cell), y(cell)).scaled(size / UNIT));
            if (cell.y() == 0) {
                drawing.add(Svg.text(x(cell), 13, 12, Character.toString('a' + cell.x()))
                        .centred()
                        .fill(Palette.FAINT_INK));
            }
            if (cell.x() == 0) {
                drawing.add(Svg.text(15, y(cell) + 4, 12, Integer.toString(cell.y() + 1))
                        .rightAligned()
                        .fill(Palette.FAINT_INK));
            }
        }
        return new Picture(
                (int) width + 2 * LABELS,
                (int) height + LABELS + 4,
                drawing.add(Svg.group(above).set("pointer-events", "none")));
    }
}
