package dev.turnpost.games.necromancers;

import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.drawing.Glyphs;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Palette;
import dev.turnpost.rules.drawing.Picture;
import dev.turnpost.rules.drawing.Screen;
import dev.turnpost.rules.drawing.Sheet;
import dev.turnpost.rules.drawing.Svg;
import dev.turnpost.rules.drawing.Widgets;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.GridPicture;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The map below a banner for each seat. */
record NecromancersPicture(NecromancersState war, Viewer viewer, List<String> names, Layout layout) {
    private static final int WIDTH = 1004;

    Picture draw() {
        boolean running = Ending.of(war).isEmpty();
        Function<Seat, Picture> banner = seat -> Screen.standing(
                Widgets.banner(
                        layout.pick(384, 448),
                        seat,
                        names.get(seat.index()),
                        "Seat " + seat + " · " + NecromancersPresentation.holdings(war.land(), seat),
                        Glyphs.token(seat, Glyphs.skull()),
                        running && seat.equals(war.toMove())),
                seat,
                NecromancersPresentation.holdings(war.land(), seat));
        Picture progress = new Picture(
                layout.pick(180, 448),
                layout.pick(60, 14),
                Svg.text(layout.pick(90, 224), layout.pick(35, 12), 13, NecromancersPresentation.progress(war))
                        .centred()
                        .fill(Palette.FAINT_INK));
        Stream<NecromancersCommand> commands =
                running && viewer.holds(war.toMove()) ? LegalCommands.all(war).stream() : Stream.empty();
        Sheet sheet = layout.sheet(WIDTH)
                .row(List.of(
                        banner.apply(Seat.FIRST),
                        Screen.figure(progress, "", NecromancersPresentation.progress(war)),
                        banner.apply(Land.SEATS.get(1))));
        return sheet.centred(Screen.stage(
                        "map",
                        GridPicture.fitting(Land.MAP, sheet.innerWidth(), GridPicture.UNIT)
                                .draw(this::cell)))
                .section("Your choices", Widgets.buttons(commands.map(command -> command.clicks(war))))
                .row(legend())
                .note(
                        NecromancersPresentation.TRIANGLE
                                + " A necromancer deals half of its power with the advantage, a third against its own kind, and otherwise a sixth.")
                .picture();
    }

    private Svg cell(Cell cell) {
        Land land = war.land();
        String tooltip = land.pieceOn(cell)
                .map(piece -> "Seat " + piece.seat() + "'s " + NecromancersPresentation.describe(piece))
                .or(() -> land.pileOn(cell).map(pile -> pile.amount() + " " + pile.resource() + " on " + cell))
                .orElse(cell.toString());
        Svg drawing =
                Svg.group(Svg.title(tooltip), GridPicture.tile((cell.x() + cell.y()) % 2 == 0 ? "#aeb49a" : "#a5ac91"));
        if (war.recent().contains(cell)) {
            drawing.add(GridPicture.highlight());
        }
        land.pileOn(cell)
                .ifPresent(pile -> drawing.add(
                        pile(pile.resource()).at(0, -4),
                        Svg.text(0, 20, 10, Integer.toString(pile.amount())).centred()));
        land.pieceOn(cell)
                .ifPresent(piece -> drawing.add(
                        piece instanceof Land.Pillar
                                ? pillar(piece.seat(), piece.kind())
                                : Screen.piece(necromancer(piece.seat(), piece.kind()))
                                        .id("necromancer-" + piece.seat() + "-" + piece.kind())
                                        .at(0, -5)
                                        .scaled(0.85),
                        plaque(piece.life())));
        return drawing;
    }

    private static Svg plaque(int figure) {
        String text = Integer.toString(figure);
        double width = 6 + 7 * text.length();
        return Svg.group(
                Svg.rect(-width / 2, 11, width, 12, 4).fill(Palette.INK),
                Svg.text(0, 20.7, 10, text).bold().centred().fill(Palette.CARD));
    }

    private static Svg weapon(Kind kind) {
        return switch (kind) {
            case WARRIOR -> Glyphs.sword();
            case KNIGHT -> Glyphs.lance();
            case ARCHER -> Glyphs.bow();
        };
    }

    private static Svg necromancer(Seat seat, Kind kind) {
        return Glyphs.token(seat, weapon(kind));
    }

    private static Svg pillar(Seat seat, Kind kind) {
        boolean solid = seat.equals(Seat.FIRST);
        String colour = Palette.of(seat);
        Svg column = Svg.path("M-17-22H17v5H12V9h5v8H-17V9h5V-17H-17Z")
                .fill(solid ? colour : Palette.CARD)
                .stroke(solid ? "#752313" : colour, 2);
        return Svg.group(
                column,
                weapon(kind).fill(solid ? Palette.CARD : colour).at(0, -4).scaled(0.72));
    }

    private static Svg pile(Resource resource) {
        if (resource == Resource.METAL) {
            return Svg.group(Svg.path("M-15 10l3-9H-3l3 9ZM0 10l3-9h9l3 9ZM-7.5 0l3-9h9l3 9Z")
                    .fill("#56626e")
                    .stroke("#e8edf2", 1.2));
        }
        Function<Integer, Svg> bone =
                angle -> Svg.path("M-8-2a3.2 3.2 0 1 0-4 2a3.2 3.2 0 1 0 4 2H8a3.2 3.2 0 1 0 4-2a3.2 3.2 0 1 0-4-2Z")
                        .turned(angle);
        return Svg.group(bone.apply(35), bone.apply(-35)).fill(Palette.CARD).stroke("#6f6759", 1);
    }

    private List<Picture> legend() {
        Seat seat = viewer.seat().orElse(Seat.FIRST);
        Function<Kind, Map.Entry<String, Svg>> unit = kind -> Map.entry(kind.toString(), necromancer(seat, kind));
        return Widgets.legend(
                unit.apply(Kind.WARRIOR),
                unit.apply(Kind.KNIGHT),
                unit.apply(Kind.ARCHER),
                Map.entry("pillar", pillar(seat, Kind.WARRIOR)),
                Map.entry("metal: " + Land.Pillar.COST + " for a pillar", pile(Resource.METAL)),
                Map.entry("bones: " + Land.Necromancer.COST + " for a necromancer", pile(Resource.BONES)));
    }
}
