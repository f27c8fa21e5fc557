package dev.turnpost.games.teawars;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.drawing.CardFace;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Palette;
import dev.turnpost.rules.drawing.Picture;
import dev.turnpost.rules.drawing.Prose;
import dev.turnpost.rules.drawing.Screen;
import dev.turnpost.rules.drawing.Sheet;
import dev.turnpost.rules.drawing.Svg;
import dev.turnpost.rules.drawing.Widgets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The viewer's hand, and each estate's ten fields. */
record TeaWarsPicture(TeaWarsState valley, Viewer viewer, List<String> names, Layout layout) {
    private static final String TEA = "#3f7d4e";
    private static final String LEAF = "M-7 8C-9-3-1-8 8-8C9 1 4 8-4 7L3-3L-5.5 5.5Z";

    Picture draw() {
        CurrentTurn turn = valley.turn();
        boolean choosing = turn.stage() == CurrentTurn.Stage.CHOOSING;
        String played = choosing
                ? "choosing boards"
                : Words.listed(Lists.concat(turn.played(), turn.upgraded() ? List.of("upgrade") : List.of()));
        String eventsLeft = Integer.toString(valley.events().size());
        Sheet sheet = layout.sheet(940)
                .row(List.of(
                        Screen.figure(
                                Widgets.counter(layout.pick(160, 90), "Events left", eventsLeft),
                                "Events left",
                                eventsLeft),
                        Widgets.counter(
                                layout.pick(160, 80),
                                "Discards",
                                Integer.toString(valley.discards().size())),
                        Widgets.counter(
                                layout.pick(564, played.length() > 22 ? 448 : 262),
                                "This turn",
                                played.isEmpty() ? "nothing played" : played)));
        sheet.section(
                "Free boards",
                choosing ? Screen.pinnedStrip("Free boards", Lists.map(valley.freeEstates(), this::board)) : List.of());
        viewer.seat()
                .map(valley::planter)
                .ifPresent(planter -> sheet.section("Your hand", Screen.pinnedStrip("Hand", hand(planter))));
        if (turn.stage() == CurrentTurn.Stage.PLAY && viewer.holds(turn.seat())) {
            sheet.row(Widgets.buttons(Stream.of(new TeaWarsCommand.EndTurn().clicks(turn.seat()))));
        }
        // The viewer's own estate comes first, next to their hand.
        valley.seats().stream()
                .sorted(Comparator.comparing(seat -> !viewer.holds(seat)))
                .forEach(seat -> sheet.centred(estate(seat, sheet.innerWidth())
                        .framed(seat.equals(turn.seat()) && turn.stage() != CurrentTurn.Stage.OVER)));
        return sheet.picture();
    }

    private Picture board(Estate estate) {
        return new CardFace(
                        estate.toString(), TEA, Svg.path(LEAF), valley.figures().text(estate), "board")
                .draw(cardWidth(), cardHeight())
                .withId(PartIds.board(estate));
    }

    private List<Picture> hand(Planter planter) {
        List<Card> cards = planter.hand().cards();
        return Lists.map(Lists.distinct(cards), card -> {
            int copies = Collections.frequency(cards, card);
            String price = TeaWarsPresentation.price(planter, card);
            Picture face = face(card, planter, card.kind + " · " + price)
                    .draw(cardWidth(), cardHeight(), CardFace.copies(copies, cardWidth(), cardHeight()));
            return Screen.badge(face, price + (copies > 1 ? " ×" + copies : "")).withId(PartIds.held(card));
        });
    }

    private Sheet estate(Seat seat, int width) {
        Planter planter = valley.planter(seat);
        Sheet sheet = new Sheet(width, layout.pick(14, 7));
        String caption = seat + " · " + names.get(seat.index());
        sheet.row(
                Screen.strip(caption, List.of(heading(seat, sheet.innerWidth()).withId(PartIds.planter(seat)))));
        if (planter.board().isEmpty()) {
            return sheet;
        }
        List<Picture> workers = cards(seat, planter.farm().workers(), Farm.WORKER_FIELDS, "worker");
        List<Picture> fields = new ArrayList<>(Track.ALL.stream()
                .map(track -> track(planter, track).withId(PartIds.field(seat, track)))
                .toList());
        fields.addAll(workers);
        fields.addAll(cards(seat, planter.farm().buildings(), Farm.BUILDING_FIELDS, "building"));
        if (layout == Layout.WIDE || planter.status().event().isPresent()) {
            fields.add(field(planter.status().event(), planter, "event"));
        }
        return sheet.row(Screen.strip(caption, fields));
    }

    private Picture heading(Seat seat, int width) {
        Planter planter = valley.planter(seat);
        String line = planter.board()
                .map(estate -> Words.capitalised(estate.toString()) + ": "
                        + (estate.discount.isEmpty() ? valley.figures().text(estate) : estate.discount))
                .orElse("No board yet");
        int height = layout.pick(40, 56);
        Svg heading = Svg.group(
                Svg.rect(0, 0, width, height, 8).fill(Palette.CARD),
                Svg.circle(19, 19, 18).fill(Palette.of(seat)),
                Svg.text(19, 25, 17, seat.toString()).bold().centred().fill(Palette.CARD),
                Prose.label(46, 15, 15, layout.pick(380, 340), names.get(seat.index()))
                        .bold()
                        .fill(Palette.of(seat)),
                Svg.text(46, 34, 12, line).fill(Palette.FAINT_INK));
        if (planter.board().isPresent()) {
            String standing = TeaWarsPresentation.standing(planter);
            heading.add(
                    layout.pick(Svg.text(width - 50, 24, 12, standing).rightAligned(), Svg.text(46, 51, 12, standing))
                            .fill(planter.status().ruined() ? Palette.DANGER : Palette.INK),
                    Svg.circle(width - 20, 19, 19).fill("#f2c94c").stroke("#a87b00", 2),
                    Svg.text(width - 20, 24, planter.gold() < 100 ? 16 : 12, Integer.toString(planter.gold()))
                            .bold()
                            .centred());
        }
        Picture tile = Screen.tile(
                new Picture(width, height, heading),
                names.get(seat.index()),
                Palette.of(seat),
                line,
                TeaWarsPresentation.standing(planter));
        return Screen.standing(
                Screen.badge(tile, Words.counted(planter.hand().size(), "card")), seat, planter.gold() + " gold");
    }

    private int cardWidth() {
        return layout.pick(168, 139);
    }

    private int cardHeight() {
        return layout.pick(110, 124);
    }

    private Picture track(Planter planter, Track track) {
        Svg emblem = Svg.path(
                switch (track) {
                    case OWNER -> "M-5-8H5V3H9V6H-9V3H-5Z";
                    case PLANTATION -> LEAF;
                    case SHOP -> "M-8-5H5V-4A4.5 4.5 0 0 1 4 4Q3 7-1.5 7Q-8 7-8-5Z";
                });
        Svg pips = Widgets.pips(planter.farm().level(track), Track.TOP, TEA).at(cardWidth() - 31, cardHeight() - 11);
        Picture face = new CardFace(
                        track + " " + planter.farm().level(track),
                        TEA,
                        emblem,
                        track.text(planter.farm()),
                        TeaWarsPresentation.upgrade(planter, track).orElse("Top level"))
                .draw(cardWidth(), cardHeight(), pips);
        return Screen.badge(
                face, planter.farm().level(track) < Track.TOP ? "↑ " + planter.upgradePrice(track) + " gold" : "top");
    }

    private List<Picture> cards(Seat seat, List<Card> cards, int fields, String label) {
        Set<Card> named = EnumSet.noneOf(Card.class);
        List<Picture> pictures = new ArrayList<>();
        // A phone has no room for empty fields.
        for (Optional<Card> card : TeaWarsPresentation.padded(cards, layout.pick(fields, cards.size()))) {
            Picture picture = field(card, valley.planter(seat), label);
            pictures.add(card.filter(named::add)
                    .map(first -> picture.withId(PartIds.field(seat, first)))
                    .orElse(picture));
        }
        return pictures;
    }

    private Picture field(Optional<Card> card, Planter planter, String label) {
        return card.map(it -> Screen.badge(face(it, planter, label).draw(cardWidth(), cardHeight()), label))
                .orElseGet(() -> CardFace.vacancy(cardWidth(), cardHeight(), label));
    }

    private static CardFace face(Card card, Planter planter, String footer) {
        BiFunction<String, String, CardFace> face = (colour, emblem) -> new CardFace(
                card.toString(), colour, Svg.path(emblem).set("fill-rule", "evenodd"), card.text(planter), footer);
        return switch (card.kind) {
            case BUILDING -> face.apply("#8a5a2b", "M0-8L9 0H6V8H2V2H-2V8H-6V0H-9Z");
            case WORKER -> face.apply("#27497a", "M0-9L9-3H-9ZM-4-2H4A4 4 0 0 1-4-2ZM-7 8Q-7 3 0 3T7 8Z");
            case TRICK ->
                face.apply(
                        "#b8402a",
                        "M-9-4Q0-7 9-4Q9 5 4 5Q1 5 0 2Q-1 5-4 5Q-9 5-9-4ZM-6.5-1.5l4 1l-2.5 2ZM6.5-1.5l-4 1l2.5 2Z");
            case PLAGUE ->
                face.apply("#3a3632", "M-5 2a4 4 0 0 1 0-8a5.5 5.5 0 0 1 10 1a3.5 3.5 0 0 1 0 7H2L-2 9L-1 2Z");
            case IDOL -> face.apply("#6b3fa0", "M0-9L2.5-3L9-2.5L4 2L5.5 8L0 4.5L-5.5 8L-4 2L-9-2.5L-2.5-3Z");
        };
    }
}
