package dev.turnpost.games.heroes;

import static java.util.stream.Collectors.joining;

import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Spelling;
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
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The two screens: the map with the armies below it, and the battle with the map small below it. */
record HeroesPicture(HeroesState campaign, String name, Layout layout) {
    private static final int WIDTH = 940;
    private static final int SQUAD_WIDTH = 219;
    private static final int SQUAD_HEIGHT = 76;

    Picture draw() {
        Sheet sheet = layout.sheet(WIDTH);
        String progress = "Travel time " + campaign.travelTime() + " · "
                + campaign.camps().size() + " to beat"
                + campaign.score().map(score -> " · score " + score).orElse("");
        Picture heading = Screen.standing(
                Widgets.banner(layout.pick(440, 448), Seat.FIRST, name, progress, Icons.banner(), false),
                Seat.FIRST,
                progress);
        if (campaign.battle().isPresent()) {
            Battle battle = campaign.battle().get();
            Picture enemy = Widgets.banner(
                    layout.pick(452, 448),
                    Icons.colours(Side.ENEMY),
                    "Army " + battle.enemy(),
                    "Battle on " + campaign.position(),
                    camp(campaign.camp(battle.enemy())),
                    false);
            Stream<List<String>> clicks = campaign.army().isDestroyed()
                    ? Stream.empty()
                    : Fighting.commands(battle).stream().map(HeroesCommand::clicks);
            return sheet.row(List.of(heading, enemy))
                    .centred(Screen.stage("battle", battlefield(battle, sheet.innerWidth())))
                    .section("Skill", Widgets.buttons(clicks))
                    .centred(map(sheet, 24))
                    .picture();
        }
        sheet.row(List.of(heading))
                .centred(Screen.stage("map", map(sheet, 46)))
                .row(legend())
                .section("Your army", Screen.pinnedStrip("Army", squads(Side.PLAYER, campaign.army())));
        campaign.camps()
                .forEach(camp -> sheet.section(
                        "Army " + camp.number() + ", on " + camp.cell(), squads(Side.ENEMY, camp.army())));
        return sheet.picture();
    }

    private Picture map(Sheet sheet, int cellSize) {
        GridPicture grid = GridPicture.fitting(campaign.map(), sheet.innerWidth(), cellSize);
        String points = campaign.trail().stream()
                .map(cell -> Svg.number(grid.x(cell)) + "," + Svg.number(grid.y(cell)))
                .collect(joining(" "));
        double scale = grid.size() / GridPicture.UNIT;
        Cell from = campaign.trail().get(0);
        Svg route = Svg.group(
                Svg.element("polyline").set("points", points).fill("none").stroke(Palette.CARD, 9 * scale),
                Svg.element("polyline")
                        .set("points", points)
                        .fill("none")
                        .stroke(Palette.of(Seat.FIRST), 5 * scale)
                        .set("stroke-dasharray", Svg.number(9 * scale)),
                Svg.circle(grid.x(from), grid.y(from), 7 * scale)
                        .fill(Palette.of(Seat.FIRST))
                        .stroke(Palette.CARD, 2 * scale));
        return grid.draw(
                this::cell,
                route.id("route"),
                Screen.piece(Icons.banner())
                        .id("army")
                        .at(grid.x(campaign.position()), grid.y(campaign.position()))
                        .scaled(scale));
    }

    private Svg cell(Cell cell) {
        Terrain terrain = Terrain.lettered(campaign.map().at(cell));
        Svg drawing = Svg.group(Svg.title(cell.toString()), Icons.ground(terrain, cell));
        if (terrain != Terrain.WALL && campaign.campBeside(cell).isPresent()) {
            drawing.add(danger());
        }
        campaign.camps().stream().filter(camp -> camp.cell().equals(cell)).forEach(camp -> drawing.add(camp(camp)));
        return drawing;
    }

    private static Svg danger() {
        return Svg.rect(-20, -20, 40, 40, 6)
                .fill(Palette.DANGER)
                .set("fill-opacity", 0.13)
                .stroke(Palette.DANGER, 1.2)
                .set("stroke-dasharray", "3 4");
    }

    private static Svg camp(Camp camp) {
        Svg number = Svg.group(
                Svg.circle(0, 0, 9).fill(Palette.INK),
                Svg.text(0, 4.5, 13, Integer.toString(camp.number()))
                        .bold()
                        .centred()
                        .fill(Palette.CARD));
        return Svg.group(Icons.token(Side.ENEMY, camp.army().squads().get(0).unit()), number.at(14, 14));
    }

    private static List<Picture> legend() {
        Function<Terrain, Svg> ground = terrain -> Icons.ground(terrain, new Cell(0, 0));
        Function<Terrain, Map.Entry<String, Svg>> timed = terrain ->
                Map.entry(Spelling.of(terrain) + ": time " + terrain.timeToEnter(false), ground.apply(terrain));
        return Widgets.legend(
                timed.apply(Terrain.ROAD),
                timed.apply(Terrain.GRASS),
                timed.apply(Terrain.SWAMP),
                Map.entry("impassable", ground.apply(Terrain.WALL)),
                Map.entry("a battle begins here", danger()));
    }

    private Picture battlefield(Battle battle, int width) {
        int inset = layout.pick(110, 3);
        int rows = Math.max(
                battle.own().army().squads().size(),
                battle.foe().army().squads().size());
        int height = rows * (SQUAD_HEIGHT + 10) + 30;
        Svg swords = Svg.group(Glyphs.sword(), Svg.group(Glyphs.sword()).turned(-80))
                .fill(Palette.HEDGE)
                .at(width / 2.0, height / 2.0)
                .scaled(4);
        Svg field = Svg.group(
                Svg.rect(0, 0, width, height, 10).fill("#cbdba2").stroke(Palette.HEDGE, 3),
                layout.pick(swords, Svg.group()));
        for (Side side : Side.values()) {
            Battle.Host host = battle.host(side);
            for (Rank rank : host.army().ranks()) {
                Picture squad = squad(
                                side,
                                rank,
                                host.army().squad(rank),
                                host.atStart().squad(rank))
                        .withId(HeroesCommand.id(side, rank));
                double top = (height - host.army().squads().size() * (SQUAD_HEIGHT + 10) + 10) / 2.0;
                field.add(squad.drawing()
                        .at(
                                side == Side.PLAYER ? inset : width - inset - SQUAD_WIDTH,
                                top + rank.index() * (SQUAD_HEIGHT + 10)));
            }
        }
        return new Picture(width, height, field);
    }

    private List<Picture> squads(Side side, Army army) {
        return army.ranks().stream()
                .map(rank -> {
                    Squad squad = army.squad(rank);
                    String figures = squad.health() + " health, hits " + squad.damage();
                    return Screen.tile(
                            squad(side, rank, squad, squad),
                            squad.toString(),
                            Palette.of(Icons.colours(side)),
                            figures,
                            "squad " + rank);
                })
                .toList();
    }

    private Picture squad(Side side, Rank rank, Squad squad, Squad atStart) {
        boolean next = campaign.acting(side).equals(Optional.of(rank));
        String note = side == Side.ENEMY
                ? (next ? "attacks next" : "")
                : HeroesPresentation.skill(campaign, rank)
                        .map(text -> "can " + text)
                        .orElse("");
        Svg drawing = Svg.group(
                Widgets.panel(SQUAD_WIDTH, SQUAD_HEIGHT, next && side == Side.PLAYER),
                Icons.token(side, squad.unit()).at(29, 28),
                Svg.text(29, 67, 10.5, "squad " + rank).centred().fill(Palette.FAINT_INK),
                Svg.text(58, 20, 13, squad.isAlive() ? squad.toString() : "destroyed")
                        .bold(),
                Widgets.bar(150, 6, (double) squad.health() / atStart.health(), Palette.of(Icons.colours(side)))
                        .at(58, 27),
                Svg.text(58, 49, 10.5, squad.health() + " health, hits " + squad.damage()),
                Svg.text(58, 66, 10.5, note).fill(Palette.FAINT_INK));
        return new Picture(SQUAD_WIDTH, SQUAD_HEIGHT, drawing.opacity(squad.isAlive() ? 1 : 0.45));
    }
}
