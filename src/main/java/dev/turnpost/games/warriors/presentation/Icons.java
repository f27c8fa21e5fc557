package dev.turnpost.games.warriors.presentation;

import dev.turnpost.games.warriors.state.Element;
import dev.turnpost.games.warriors.state.Facing;
import dev.turnpost.games.warriors.state.MissionFigures;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.drawing.Palette;
import dev.turnpost.rules.drawing.Svg;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.GridPicture;

/** The drawn pieces, grounds and emblems, each around the origin. */
final class Icons {
    private static final String CREEP = "#6b3fa0";

    private Icons() {}

    static String colour(Element element) {
        return switch (element) {
            case FIRE -> Palette.of(new Seat(1));
            case METAL -> Palette.of(new Seat(2));
            case ELECTRIC -> Palette.of(new Seat(3));
            case COMPUTER -> Palette.of(new Seat(4));
        };
    }

    static Svg emblem(Element element) {
        return switch (element) {
            case FIRE ->
                Svg.path(
                        "M0-9C1-4 6.5-2 6.5 3A6.5 6 0 0 1-6.5 3C-6.5 0-5-2-3.5-3.5C-3-1.5-2-1-1.5-1C-2.5-4-1.5-7 0-9Z");
            case METAL ->
                Svg.path("M-4.3-7.5H4.3L8.6 0L4.3 7.5H-4.3L-8.6 0ZM0-3.3a3.3 3.3 0 1 0 .01 0Z")
                        .set("fill-rule", "evenodd");
            case ELECTRIC -> Svg.path("M3-9L-6 1.5H-1L-3 9L6-2H1Z");
            case COMPUTER ->
                Svg.path(
                                "M-5.5-5.5h2v-3h2v3h3v-3h2v3h2v2h3v2h-3v3h3v2h-3v2h-2v3h-2v-3h-3v3h-2v-3h-2v-2h-3v-2h3v-3h-3v-2h3ZM-2-2v4h4v-4Z")
                        .set("fill-rule", "evenodd");
        };
    }

    static Svg warning() {
        return Svg.path("M0-8L9 7.5H-9ZM-1-3v5.5h2V-3ZM-1 3.8v2h2v-2Z").set("fill-rule", "evenodd");
    }

    static Svg shield() {
        return Svg.path("M-7-6Q0-10 7-6V1Q7 6 0 9Q-7 6-7 1Z").fill(CREEP).stroke(Palette.CARD, 1);
    }

    /** An armoured body with its lance forward, and the seat's number upright. */
    static Svg warrior(Seat seat, Facing facing) {
        String colour = Palette.of(seat);
        Svg body = Svg.group(
                        Svg.path("M0-24L9-11H-9Z").fill(Palette.INK),
                        Svg.rect(-20, -8, 40, 17, 6).fill("#aab0b6").stroke(Palette.INK, 1.5),
                        Svg.circle(0, 1, 14).fill(colour).stroke(Palette.INK, 1.5))
                .turned(90 * facing.bearing);
        return Svg.group(
                body, Svg.text(0, 6, 16, seat.toString()).bold().centred().fill(Palette.CARD));
    }

    static Svg bomb() {
        return Svg.group(
                Svg.path("M8-10Q11-19 17-16").fill("none").stroke("#8a6a3b", 2.5),
                Svg.rect(-4.5, -18, 9, 8, 1.5).fill("#55504a").at(0, 3).turned(35),
                Svg.circle(-1, 4, 15).fill(Palette.INK),
                Svg.path("M-11 2A10 10 0 0 1-3-6")
                        .fill("none")
                        .stroke(Palette.CARD, 2.5)
                        .opacity(0.7),
                Svg.path("M0-6L1.7-1.7L6 0L1.7 1.7L0 6L-1.7 1.7L-6 0L-1.7-1.7Z")
                        .fill(Palette.HIGHLIGHT)
                        .stroke(Palette.DANGER, 0.8)
                        .at(17, -16));
    }

    static Svg creep() {
        return Svg.group(
                Svg.path(
                                "M-13 13V-1Q-13-7-10-9L-12-16L-5-12Q0-14 5-12L12-16L10-9Q13-7 13-1V13L8.7 9.5L4.3 13L0 9.5L-4.3 13L-8.7 9.5Z")
                        .fill(CREEP)
                        .stroke("#3c2160", 1.5),
                Svg.path("M-9-5L-2-2Q-7 3-9-5ZM9-5L2-2Q7 3 9-5Z").fill("#ffe66b"));
    }

    static Svg remains() {
        return Svg.path("M-6-6L6 6M6-6L-6 6").stroke(CREEP, 3).opacity(0.45);
    }

    static Svg ground(char letter, Cell cell) {
        return switch (letter) {
            case MissionFigures.SCHOOL ->
                Svg.group(
                        GridPicture.tile("#e2cfa8"),
                        Svg.path("M-24-8H24M-24 8H24M-8-24V-8M10-8V8M-8 8V24").stroke("#cbb484", 1));
            case MissionFigures.PLATFORM ->
                Svg.group(
                        GridPicture.tile("#cfc6d8"),
                        Svg.circle(0, 0, 19)
                                .fill("none")
                                .stroke(CREEP, 2)
                                .set("stroke-dasharray", "5 4")
                                .opacity(0.7));
            case MissionFigures.PAD ->
                Svg.group(
                        GridPicture.tile("#1f8a8a"),
                        Svg.path("M-6-20H6V-6H20V6H6V20H-6V6H-20V-6H-6Z").fill("#d9f5f0"));
            default -> Svg.group(GridPicture.grass(cell));
        };
    }
}
