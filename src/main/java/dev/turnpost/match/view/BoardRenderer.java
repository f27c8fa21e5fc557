package dev.turnpost.match.view;

import dev.turnpost.match.PlayerId;
import dev.turnpost.match.time.TimeText;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Palette;
import dev.turnpost.rules.drawing.Picture;
import dev.turnpost.rules.drawing.Prose;
import dev.turnpost.rules.drawing.Svg;
import dev.turnpost.rules.drawing.Theme;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts a game's own text and picture in the frame that all games share: who plays, and what the match waits for. */
public record BoardRenderer(SeenMatch match, String title, Map<PlayerId, String> names) {
    public static final String TEXT = "text/plain;charset=UTF-8";
    public static final String SVG = "image/svg+xml";

    private static final int MARGIN = 20;
    private static final double TYPE_SIZE = 14;
    private static final int COLUMNS = 96;

    private List<String> holders() {
        return Lists.map(match.chairs(), chair -> chair.holder(names));
    }

    private String situation() {
        return match.wording(names).of(match.situation());
    }

    public String text() {
        String game = match.game().title();
        String heading = (title.equals(game) ? game : title + " (" + game + ")") + ", version " + match.version();
        String board = match.sight().map(sight -> sight.text() + "\n").orElse("");
        return heading + "\n" + String.join("\n", roster()) + "\n\n" + board
                + String.join("\n", Prose.wrap(situation(), COLUMNS)) + "\n";
    }

    /** The {@code caption} says what the match waits for. */
    public String svg(Layout layout, boolean caption) {
        return svg(layout, caption, Theme.LIGHT);
    }

    public String svg(Layout layout, boolean caption, Theme theme) {
        Picture board = match.sight()
                .map(sight -> sight.picture(Lists.map(match.chairs(), chair -> chair.spokenHolder(names)), layout))
                .orElseGet(this::placard);
        if (!caption) {
            return board.document(title, theme);
        }
        List<String> lines = Prose.wrap(situation(), board.width() - 2 * MARGIN, TYPE_SIZE);
        Svg framed = Svg.group(board.drawing(), Prose.paragraph(MARGIN, board.height() + 16, TYPE_SIZE, lines));
        int height = board.height() + (int) (lines.size() * Prose.lineHeight(TYPE_SIZE)) + 16;
        return new Picture(board.width(), height, framed).document(title, theme);
    }

    /** What stands in for the board before the start. */
    private Picture placard() {
        int width = 560;
        Svg drawing = Svg.group(
                Prose.label(MARGIN, 42, 20, width - 2 * MARGIN, title).bold(),
                Prose.paragraph(MARGIN, 76, TYPE_SIZE, roster()).fill(Palette.FAINT_INK));
        return new Picture(width, 76 + (int) (holders().size() * Prose.lineHeight(TYPE_SIZE)), drawing);
    }

    private List<String> roster() {
        return Lists.map(
                Seat.all(holders().size()),
                seat -> "Seat " + seat + ": " + holders().get(seat.index())
                        + (match.you().equals(Optional.of(seat)) ? " (you)" : "")
                        + (match.chairs().get(seat.index()).resigned() ? ", resigned" : "")
                        + match.deadline(seat)
                                .map(deadline -> ", until " + TimeText.written(deadline))
                                .orElse(""));
    }
}
