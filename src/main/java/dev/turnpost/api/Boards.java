package dev.turnpost.api;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.api.json.SeatInfo;
import dev.turnpost.match.Chair;
import dev.turnpost.match.SeenMatch;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.drawing.Palette;
import dev.turnpost.rules.drawing.Picture;
import dev.turnpost.rules.drawing.Prose;
import dev.turnpost.rules.drawing.Svg;
import java.util.List;
import java.util.Optional;

/** Puts a game's own text and picture in the frame that all games share: who plays, and what the match waits for. */
record Boards(SeenMatch match, String title, List<SeatInfo> seats) {
    static final String TEXT = "text/plain;charset=UTF-8";
    static final String SVG = "image/svg+xml";

    private static final int MARGIN = 20;
    private static final double TYPE_SIZE = 14;
    private static final int COLUMNS = 96;

    /** The caller's prompt, or why they have none. */
    static String situation(SeenMatch match) {
        return switch (match.status()) {
            case OPEN ->
                match.chairs().stream().allMatch(Chair::isTaken)
                        ? "Waiting for the host to start."
                        : "Waiting for players.";
            case RUNNING ->
                match.sightIfAwaited()
                        .flatMap(Sight::prompt)
                        .orElseGet(() -> "Waiting for " + Seat.named(match.awaited()) + ".");
            case FINISHED -> match.result().orElseThrow().text();
            case ABORTED -> "The match was called off.";
        };
    }

    String text() {
        String game = match.game().title();
        String heading = (title.equals(game) ? game : title + " (" + game + ")") + ", version " + match.version();
        String board = match.sight().map(sight -> sight.text() + "\n").orElse("");
        return heading + "\n" + String.join("\n", roster()) + "\n\n" + board
                + String.join("\n", Prose.wrap(situation(match), COLUMNS)) + "\n";
    }

    String svg() {
        Picture board = match.sight()
                .map(sight -> sight.picture(seats.stream().map(Boards::holder).toList()))
                .orElseGet(this::placard);
        List<String> lines = Prose.wrap(situation(match), board.width() - 2 * MARGIN, TYPE_SIZE);
        Svg framed = Svg.group(board.drawing(), Prose.paragraph(MARGIN, board.height() + 16, TYPE_SIZE, lines));
        int height = board.height() + (int) (lines.size() * Prose.lineHeight(TYPE_SIZE)) + 16;
        return new Picture(board.width(), height, framed).document(title);
    }

    /** What stands in for the board before the start. */
    private Picture placard() {
        int width = 560;
        Svg drawing = Svg.group(
                Prose.label(MARGIN, 42, 20, width - 2 * MARGIN, title).bold(),
                Prose.paragraph(MARGIN, 76, TYPE_SIZE, roster()).fill(Palette.FAINT_INK));
        return new Picture(width, 76 + (int) (seats.size() * Prose.lineHeight(TYPE_SIZE)), drawing);
    }

    private List<String> roster() {
        return seats.stream()
                .map(seat -> "Seat " + seat.seat() + ": " + holder(seat)
                        + (match.you().equals(Optional.of(new Seat(seat.seat()))) ? " (you)" : "")
                        + (seat.resigned() ? ", resigned" : ""))
                .toList();
    }

    private static String holder(SeatInfo seat) {
        if (seat.bot() != null) {
            return "bot:" + seat.bot() + (seat.player() == null ? "" : " for " + seat.player());
        }
        return requireNonNullElse(seat.player(), seat.invited() == null ? "open" : "held for " + seat.invited());
    }
}
