package dev.turnpost.rules.drawing;

import dev.turnpost.rules.Seat;
import java.util.List;

/** The colours of every board. Sides must differ in shape or lightness too, never in colour alone. */
public final class Palette {
    public static final String PAPER = "#f6efdf";
    public static final String CARD = "#fffcf4";
    public static final String INK = "#2d2a26";
    public static final String FAINT_INK = "#6f6759";
    public static final String RULE = "#d9cdb2";
    /** Marks what has just happened, and who is awaited. */
    public static final String HIGHLIGHT = "#e9a820";

    /** The fill inside a {@link #HIGHLIGHT}. */
    public static final String GLOW = "#fae6a0";
    /** The rim of a map. */
    public static final String HEDGE = "#66753f";

    public static final String DANGER = "#b3261e";

    private static final List<String> SEATS = List.of("#b8402a", "#27497a", "#8a6d0b", "#3f7d4e");

    private Palette() {}

    public static String of(Seat seat) {
        return SEATS.get(seat.index() % SEATS.size());
    }
}
