package dev.turnpost.rules.simple;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Palette;
import dev.turnpost.rules.drawing.Picture;
import dev.turnpost.rules.drawing.Prose;
import dev.turnpost.rules.drawing.Screen;
import dev.turnpost.rules.drawing.Sheet;
import dev.turnpost.rules.drawing.Svg;
import dev.turnpost.rules.drawing.Widgets;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.Grid;
import dev.turnpost.rules.grid.GridPicture;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The picture of a game that draws none: who plays, its grid, the rest of its state in words, and its buttons. */
final class PlainPicture {
    private static final int WIDTH = 560;
    private static final double TYPE_SIZE = 16;
    private static final int LARGEST_CELL = 96;

    private PlainPicture() {}

    /** {@code cells} draws what stands on each cell of the grid. */
    static Picture of(
            Object state,
            Optional<Grid> grid,
            Function<Cell, Svg> cells,
            List<List<String>> clicks,
            List<String> names,
            Layout layout) {
        Sheet page = layout.sheet(WIDTH);
        int width = page.innerWidth();
        Sheet stage =
                new Sheet(width, 4).row(Lists.map(Seat.all(names.size()), seat -> player(seat, names, width / 2 - 10)));
        grid.ifPresent(it -> stage.centred(GridPicture.fitting(it, width, LARGEST_CELL)
                .draw(cell -> Svg.group(GridPicture.grass(cell), cells.apply(cell)))));
        List<String> lines = new PlainWords(
                        seat -> seat.index() < names.size() ? names.get(seat.index()) : "seat " + seat)
                .lines(state).stream()
                        .flatMap(line -> Prose.wrap(line, width - 32.0, TYPE_SIZE).stream())
                        .toList();
        if (!lines.isEmpty()) {
            int height = (int) (lines.size() * Prose.lineHeight(TYPE_SIZE)) + 20;
            stage.centred(new Picture(
                    width - 8,
                    height,
                    Svg.group(Widgets.panel(width - 8.0, height, false), Prose.paragraph(12, 26, TYPE_SIZE, lines))));
        }
        return page.centred(Screen.stage("table", stage.picture()))
                .row(Widgets.buttons(clicks.stream()))
                .picture();
    }

    private static Picture player(Seat seat, List<String> names, int width) {
        return new Picture(
                width,
                40,
                Svg.group(
                        token(seat).at(20, 20),
                        Prose.label(44, 26, 15, width - 44.0, names.get(seat.index()))
                                .bold()
                                .fill(Palette.of(seat))));
    }

    /** A dot is nothing, a digit the token of that seat, and any other letter itself. */
    static Svg letter(char letter) {
        if (letter >= '1' && letter <= '9') {
            return token(new Seat(letter - '0'));
        }
        return letter == '.'
                ? Svg.group()
                : Svg.text(0, 10, 28, Character.toString(letter)).bold().centred();
    }

    private static Svg token(Seat seat) {
        return Svg.group(
                Svg.circle(0, 0, 17).fill(Palette.of(seat)),
                Svg.text(0, 6, 17, seat.toString()).bold().centred().fill("#ffffff"));
    }
}
