package dev.turnpost.games.warriors.presentation;

import dev.turnpost.games.warriors.phases.Phase;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.Chassis;
import dev.turnpost.games.warriors.state.Damage;
import dev.turnpost.games.warriors.state.Field;
import dev.turnpost.games.warriors.state.MissionFigures;
import dev.turnpost.games.warriors.state.Schematic;
import dev.turnpost.games.warriors.state.Slot;
import dev.turnpost.games.warriors.state.Stack;
import dev.turnpost.games.warriors.state.Warrior;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Spelling;
import dev.turnpost.rules.drawing.CardFace;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Palette;
import dev.turnpost.rules.drawing.Picture;
import dev.turnpost.rules.drawing.Prose;
import dev.turnpost.rules.drawing.Screen;
import dev.turnpost.rules.drawing.Sheet;
import dev.turnpost.rules.drawing.Svg;
import dev.turnpost.rules.drawing.Widgets;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.GridPicture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The counters, the map, the offer, and a panel for each warrior with its line and hand. */
record WarriorsPicture(WarriorsState mission, Viewer viewer, List<String> names, Layout layout) {
    private static final int WIDTH = 940;
    private static final int CARD_WIDTH = 139;
    private static final int CARD_HEIGHT = 118;
    private static final int LOOSE_CARD_HEIGHT = 146;
    private static final String DAMAGE = "#3a3632";

    Picture draw() {
        Phase phase = Phase.of(mission);
        List<Seat> asked = phase.asked();
        List<List<String>> clicks = viewer.seat().filter(asked::contains).stream()
                .flatMap(seat -> phase.choices(seat).stream().map(command -> command.clicks(seat)))
                .toList();
        Set<String> clickable = clicks.stream().flatMap(List::stream).collect(Collectors.toSet());
        Sheet sheet = layout.sheet(WIDTH).row(counters());
        sheet.centred(Screen.stage(
                        "map",
                        GridPicture.fitting(mission.map(), sheet.innerWidth(), 66)
                                .draw(cell -> cell(cell, clickable))))
                .row(legend())
                .section(
                        "Offer",
                        Screen.pinnedStrip("Offer", cards(mission.supply().offer(), PartIds::offered)))
                .section("Your choices", Widgets.buttons(clicks.stream()));
        // The viewer's own warrior comes first, next to the map.
        mission.seats().stream()
                .sorted(Comparator.comparing(seat -> !viewer.holds(seat)))
                .forEach(seat -> sheet.centred(warrior(seat, sheet.innerWidth()).framed(asked.contains(seat))));
        return sheet.picture();
    }

    private List<Picture> counters() {
        WarriorsText text = new WarriorsText(mission);
        MissionFigures briefing = mission.briefing();
        Field field = mission.field();
        Svg kills = Svg.group(Widgets.bar(150, 9, (double) field.kills() / briefing.overdriveKills(), "#6b3fa0"))
                .at(72, 33);
        for (int milestone : briefing.milestones()) {
            double x = 150.0 * milestone / briefing.overdriveKills();
            kills.add(
                    Svg.line(x, -3, x, 12).stroke(Palette.INK, 1.5),
                    Svg.text(x, -7, 10, Integer.toString(milestone)).centred().fill(Palette.FAINT_INK));
        }
        Svg doom = Svg.group().at(116, 31);
        double pitch = 128.0 / briefing.bombHealth();
        IntStream.range(0, briefing.bombHealth())
                .forEach(i -> doom.add(Svg.rect(i * pitch, 0, pitch - 2, 14, 2)
                        .fill(i < field.bombHealth() ? Palette.DANGER : Palette.RULE)));
        return List.of(
                Screen.figure(
                        Widgets.counter(
                                layout.pick(240, 196),
                                "Round " + text.round(),
                                Words.capitalised(Spelling.of(mission.part()))),
                        "Round",
                        text.round()),
                Screen.figure(
                        Widgets.counter(244, "Kills", Integer.toString(field.kills()), kills),
                        "Kills",
                        Integer.toString(field.kills())),
                Screen.figure(
                        Widgets.counter(256, "Doom tracker: the bomb's health", text.doom(), doom),
                        "Bomb",
                        text.doom()),
                Widgets.counter(
                        layout.pick(136, 184),
                        "Time for a draft",
                        briefing.draftTimer().isPresent() ? text.timer() : "no limit"));
    }

    private Svg cell(Cell cell, Set<String> clickable) {
        Field field = mission.field();
        Svg drawing =
                Svg.group(Svg.title(cell.toString()), Icons.ground(mission.map().at(cell), cell));
        if (clickable.contains(GridPicture.id(cell))) {
            drawing.add(GridPicture.highlight());
        }
        if (field.hasCreep(cell)) {
            drawing.add(Screen.piece(Icons.creep()));
        } else if (field.bomb().equals(cell)) {
            drawing.add(Screen.piece(Icons.bomb()).id(PartIds.BOMB));
        } else if (field.fallen().contains(cell)) {
            drawing.add(Icons.remains());
        }
        mission.warriorOn(cell)
                .ifPresent(seat -> drawing.add(
                        Screen.piece(Icons.warrior(seat, mission.warrior(seat).facing()))
                                .id(PartIds.warrior(seat))));
        return drawing;
    }

    private static List<Picture> legend() {
        Cell any = new Cell(0, 0);
        return Widgets.legend(
                Map.entry("bomb", Icons.bomb()),
                Map.entry("repair pad", Icons.ground(MissionFigures.PAD, any)),
                Map.entry("creep", Icons.creep()),
                Map.entry("just killed", Icons.remains()),
                Map.entry("spawn platform", Icons.ground(MissionFigures.PLATFORM, any)),
                Map.entry("school", Icons.ground(MissionFigures.SCHOOL, any)));
    }

    private Sheet warrior(Seat seat, int width) {
        Sheet sheet = new Sheet(width, layout.pick(12, 7));
        WarriorsText text = new WarriorsText(mission);
        Warrior warrior = mission.warrior(seat);
        Chassis chassis = Chassis.of(seat);
        Svg heading = Svg.group(
                Icons.warrior(seat, warrior.facing()).at(20, 18).scaled(0.8),
                Prose.label(48, 15, 15, sheet.innerWidth() - 160, names.get(seat.index()))
                        .bold()
                        .fill(Palette.of(seat)),
                Svg.text(48, 33, 12, Words.capitalised(chassis.element + " warrior ") + text.whereabouts(seat))
                        .fill(Palette.FAINT_INK));
        if (seat.equals(mission.round().firstPlayer())) {
            heading.add(Svg.text(sheet.innerWidth() - 4, 15, 13, "★ First player")
                    .bold()
                    .rightAligned());
        }
        List<Picture> abilities = new ArrayList<>();
        for (Schematic schematic : chassis.schematics()) {
            abilities.add(ability(
                            seat,
                            schematic.toString(),
                            text.standing(seat, schematic),
                            schematic.text,
                            mission.schematics(seat).contains(schematic))
                    .withId(PartIds.schematic(schematic)));
        }
        abilities.add(ability(seat, "overdrive", text.overdrive(), chassis.overdrive, mission.inOverdrive()));
        boolean empty = warrior.line().stream().allMatch(Stack.EMPTY::equals);
        sheet.row(List.of(new Picture(sheet.innerWidth(), 38, heading)));
        text.orders(seat).ifPresent(sheet::note);
        List<Picture> line = Lists.map(
                Slot.ALL, slot -> slot(seat, slot, empty ? 48 : CARD_HEIGHT).withId(PartIds.slot(seat, slot)));
        return sheet.row(strip(seat, "Line", line))
                .section("Hand", strip(seat, "Hand", cards(warrior.hand(), card -> PartIds.held(seat, card))))
                .row(Screen.strip("Schematics", abilities));
    }

    private List<Picture> strip(Seat seat, String caption, List<Picture> tiles) {
        return viewer.holds(seat) ? Screen.pinnedStrip(caption, tiles) : Screen.strip(caption + " " + seat, tiles);
    }

    private Picture ability(Seat seat, String name, String standing, String text, boolean ready) {
        int width = layout.pick(286, 433);
        int height = layout.pick(50, 38);
        Svg drawing = Svg.group(
                Svg.rect(0, 0, width, height, 8)
                        .fill(ready ? "#ffffff" : Palette.PAPER)
                        .stroke(ready ? Palette.of(seat) : Palette.RULE, ready ? 2 : 1),
                Svg.text(8, 16, 11, name + " · " + standing).bold(),
                Prose.paragraph(8, 30, 10, Prose.wrap(text, width - 12, 10)));
        return Screen.tile(
                new Picture(width, height, drawing.fill(ready ? Palette.INK : Palette.FAINT_INK)),
                Words.capitalised(name.replace('-', ' ')),
                Palette.of(seat),
                text,
                standing);
    }

    private Picture slot(Seat seat, Slot slot, int height) {
        Stack stack = mission.warrior(seat).stack(slot);
        Svg extras = Svg.group();
        if (stack.shield()) {
            extras.add(Icons.shield().add(Svg.title("shield")).at(CARD_WIDTH - 14, height - 32));
        }
        if (new WarriorsText(mission).isRunning(seat, slot)) {
            extras.add(
                    Svg.rect(-2, -2, CARD_WIDTH + 4, height + 4, 9).fill("none").stroke(Palette.HIGHLIGHT, 4));
        }
        if (stack.cover().isPresent()) {
            Damage damage = stack.cover().get();
            String rules = "Damage: " + WarriorsText.explain(damage, stack);
            return Screen.badge(
                    new CardFace(damage.toString(), DAMAGE, Icons.warning(), rules, "Slot " + slot)
                            .draw(CARD_WIDTH, height, extras),
                    slot + " · damage");
        }
        if (stack.top().isEmpty()) {
            return CardFace.vacancy(CARD_WIDTH, height, "Slot " + slot);
        }
        Card card = stack.top().get();
        int power = mission.power(seat, slot);

        extras.add(
                Widgets.pips(power, Card.TOP_POWER, Icons.colour(card.element)).at(CARD_WIDTH - 31, height - 11));
        Picture face = face(card, card.text(power), "Slot " + slot + " · power " + power)
                .draw(CARD_WIDTH, height, extras);
        return Screen.badge(
                Screen.reach(face, new Reach(mission, card, power).rows()),
                slot + " " + "●".repeat(power) + (stack.shield() ? " ◆" : ""));
    }

    private List<Picture> cards(List<Card> cards, Function<Card, String> id) {
        return Lists.map(Lists.distinct(cards), card -> {
            int copies = Collections.frequency(cards, card);
            Picture face = face(card, card.textAlone(), card.element + " " + card.kind())
                    .draw(CARD_WIDTH, LOOSE_CARD_HEIGHT, CardFace.copies(copies, CARD_WIDTH, LOOSE_CARD_HEIGHT));
            return Screen.badge(
                            Screen.reach(face, new Reach(mission, card, 1).rows()),
                            card.kind() + (copies > 1 ? " ×" + copies : ""))
                    .withId(id.apply(card));
        });
    }

    private static CardFace face(Card card, String rules, String footer) {
        return new CardFace(card.toString(), Icons.colour(card.element), Icons.emblem(card.element), rules, footer);
    }
}
