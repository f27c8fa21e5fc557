package dev.turnpost.rules.drawing;

import dev.turnpost.rules.Seat;

/** Emblems that several games use, about 30 across and centred on the origin. They take their parent's fill. */
public final class Glyphs {
    private Glyphs() {}

    public static Svg sword() {
        return Svg.group(Svg.path("M0-16l3.4 4.5V4H8v3.2H1.7v5.3a2.5 2.5 0 1 1-3.4 0V7.2H-8V4h4.6v-15.5Z")
                .turned(40));
    }

    public static Svg lance() {
        return Svg.group(
                Svg.path("M0-17L4.5 6H1.4V16H-1.4V6H-4.5ZM1-13L11-9.5L2.2-6Z").turned(25));
    }

    public static Svg bow() {
        return Svg.group(Svg.path("M-5-14Q16 0-5 14Q9 0-5-14ZM-5.6-14h1.2v28h-1.2ZM-11-1H9v-3l7 4l-7 4v-3H-11Z")
                .set("fill-rule", "nonzero")
                .turned(-35));
    }

    public static Svg skull() {
        return Svg.path(
                        "M0-13C8-13 12-8 12-2C12 2 10 4 7 6V12H-7V6C-10 4-12 2-12-2C-12-8-8-13 0-13ZM-5-5a3.2 3.2 0 1 0 .01 0ZM5-5a3.2 3.2 0 1 0 .01 0ZM0 2l-2 4h4ZM-3 8v4h1.2V8ZM1.8 8v4H3V8Z")
                .set("fill-rule", "evenodd");
    }

    /** An emblem on a counter about 42 across. Seat 1's is a solid disc, and seat 2's a pale shield. */
    public static Svg token(Seat seat, Svg emblem) {
        String colour = Palette.of(seat);
        boolean solid = seat.equals(Seat.FIRST);
        Svg shadow = outline(solid).fill(Palette.INK).opacity(0.25).at(1, 2.5);
        Svg body = solid
                ? outline(true).fill(colour).stroke("#752313", 1.5)
                : outline(false).fill(Palette.CARD).stroke(colour, 3);
        return Svg.group(shadow, body, Svg.group(emblem).fill(solid ? Palette.CARD : colour));
    }

    private static Svg outline(boolean round) {
        return round ? Svg.circle(0, 0, 20) : Svg.path("M-18-15Q0-23 18-15V3Q17 15 0 22Q-17 15-18 3Z");
    }
}
