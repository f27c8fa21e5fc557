package dev.turnpost.rules.drawing;

import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The furniture around a board. Each has its top left corner on the origin. */
public final class Widgets {
    private static final String BUTTON = "button-";

    private Widgets() {}

    public static Svg panel(double width, double height, boolean active) {
        return Svg.rect(0, 0, width, height, 10)
                .fill(Palette.CARD)
                .stroke(active ? Palette.HIGHLIGHT : Palette.RULE, active ? 4 : 1);
    }

    /** A seat's token, its holder's name and a line about it. */
    public static Picture banner(int width, Seat seat, String name, String line, Svg token, boolean active) {
        Svg heading = Prose.label(62, 26, 15, width - 64, name).bold().fill(Palette.of(seat));
        return new Picture(
                width,
                60,
                Svg.group(
                        panel(width, 60, active),
                        Svg.group(token).at(32, 29),
                        heading,
                        Svg.text(62, 46, 12, line).fill(Palette.FAINT_INK)));
    }

    /** A labelled figure, with room to draw more beside or below it. */
    public static Picture counter(int width, String label, String value, Svg... more) {
        return new Picture(
                width,
                58,
                Svg.group(
                                panel(width, 58, false),
                                Svg.text(12, 20, 11, label).fill(Palette.FAINT_INK),
                                Svg.text(12, 44, 17, value).bold())
                        .add(more));
    }

    /** The id of the button for a word of a command that is no thing on the board. */
    public static String button(Object word) {
        return BUTTON + word;
    }

    /** A button for each {@link #button} among the clicks of the legal commands, so that none can be missing. */
    public static List<Picture> buttons(Stream<List<String>> clicks) {
        return clicks.flatMap(List::stream)
                .filter(id -> id.startsWith(BUTTON))
                .distinct()
                .map(Widgets::drawButton)
                .toList();
    }

    private static Picture drawButton(String id) {
        String label = Words.capitalised(id.substring(BUTTON.length()).replace('-', ' '));
        int width = 28 + 9 * label.length();
        Svg face = Svg.rect(0, 0, width, 34, 17).fill(Palette.GLOW).stroke(Palette.HIGHLIGHT, 2);
        return new Picture(
                width,
                34,
                Svg.group(face, Svg.text(width / 2.0, 22, 13, label).bold().centred())
                        .id(id));
    }

    /** A row of figures, each drawn as for a cell of a grid, with their names. */
    @SafeVarargs
    public static List<Picture> legend(Map.Entry<String, Svg>... figures) {
        List<Picture> legend = new ArrayList<>();
        for (Map.Entry<String, Svg> figure : figures) {
            legend.add(new Picture(
                    36 + (int) (6.2 * figure.getKey().length()),
                    22,
                    Svg.group(
                            Svg.group(figure.getValue()).at(11, 11).scaled(0.45),
                            Svg.text(27, 15, 11, figure.getKey()).fill(Palette.FAINT_INK))));
        }
        return legend;
    }

    /** A row of dots, of which so many are filled. */
    public static Svg pips(int filled, int all, String colour) {
        Svg pips = Svg.group().stroke(colour, 1);
        IntStream.range(0, all).forEach(i -> pips.add(Svg.circle(10 * i, 0, 3.6).fill(i < filled ? colour : "none")));
        return pips;
    }

    /** A bar that is filled to a share from 0 to 1. */
    public static Svg bar(double width, double height, double share, String colour) {
        return Svg.group(
                Svg.rect(0, 0, width, height, height / 2).fill(Palette.RULE),
                Svg.rect(0, 0, width * Math.min(1, share), height, height / 2).fill(colour));
    }
}
