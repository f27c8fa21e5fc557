package dev.turnpost.kit;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Notation;
import dev.turnpost.rules.drawing.Layout;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The checks of what is stored and shown. */
final class FormChecks<S extends Record, C extends Command, E extends Event> {
    private final Game<S, C, E> game;
    private final int seats;
    private final Complaints complaints;
    private int frames;

    FormChecks(Game<S, C, E> game, int seats, Complaints complaints) {
        this.game = game;
        this.seats = seats;
        this.complaints = complaints;
    }

    void checkStored(Step<S, C, E> step) {
        step.move().map(Move::command).ifPresent(command -> {
            readsBack(command, "as JSON", () -> Codec.of(game.commandType()).read(Codec.json(command)));
            readsBack(
                    command,
                    "as " + Words.quoted(Notation.print(command)),
                    () -> Notation.of(game.commandType()).parse(Notation.print(command)));
        });
        for (E event : step.events()) {
            readsBack(event, "as JSON", () -> Codec.of(game.eventType()).read(Codec.json(event)));
            String sentence = game.presentation().sentence(event);
            complaints.unless(
                    sentence.matches(RuleChecks.SENTENCE),
                    Rule.PRESENTATION,
                    () -> "The text of an event is no sentence: “" + sentence + "”.");
        }
    }

    private void readsBack(Object value, String form, Supplier<Object> reading) {
        try {
            Object read = reading.get();
            complaints.unless(
                    read.equals(value),
                    Rule.STORAGE,
                    () -> "Written " + form + ", it changes: " + Complaints.contrast(value, read) + ".");
        } catch (Malformed fault) {
            complaints.add(
                    Rule.STORAGE,
                    Words.clipped(value.toString(), 100) + " cannot be read " + form + ". " + fault.getMessage());
        }
    }

    void lookClosely(Position<S, C, E> position) {
        readsBack(
                position.state(),
                "as JSON",
                () -> Position.read(game, position.json()).state());
        readsBack(
                position.state(),
                "from a snapshot",
                () -> Position.unpack(game, ByteBuffer.wrap(Codec.packed(position.state())))
                        .state());
        Complaints.viewers(seats).forEach(viewer -> checkSight(position.seenBy(viewer)));
    }

    private void checkSight(Sight<S, C, E> sight) {
        String whose = "For " + Complaints.who(sight.viewer()) + ", ";
        sight.view();
        complaints.unless(
                sight.text().endsWith("\n"),
                Rule.PRESENTATION,
                () -> whose + "the text board does not end with a line end.");
        List<String> ids = ids(picture(sight, seats, Layout.WIDE));
        Set<String> parts = new HashSet<>(ids);
        complaints.unless(
                parts.size() == ids.size(), Rule.PRESENTATION, () -> whose + "two parts of the picture have one id.");
        complaints.unless(
                parts.equals(new HashSet<>(ids(picture(sight, seats, Layout.NARROW)))),
                Rule.PRESENTATION,
                () -> whose + "the two layouts have different parts.");
        Set<List<String>> seen = new HashSet<>();
        for (Sight.Choice choice : sight.choices()) {
            Supplier<String> clicks = () -> whose + "the clicks of " + Words.quoted(Notation.print(choice.command()))
                    + ", " + choice.clicks() + ", ";
            complaints.unless(
                    !choice.clicks().isEmpty() && parts.containsAll(choice.clicks()),
                    Rule.PRESENTATION,
                    () -> clicks.get() + "are not parts of the picture.");
            complaints.unless(
                    seen.add(choice.clicks()), Rule.PRESENTATION, () -> clicks.get() + "are another command's too.");
        }
        complaints.unless(
                Stream.of(sight.prompt(), sight.clickPrompt())
                        .flatMap(Optional::stream)
                        .noneMatch(String::isBlank),
                Rule.PRESENTATION,
                () -> whose + "the prompt is empty.");
    }

    /** The position just after an event can be drawn and told, to each viewer and in each layout by turns. */
    void checkFrame(Position<S, C, E> position, E event) {
        frames++;
        Viewer viewer = Complaints.viewers(seats).get(frames % (seats + 1));
        Sight<S, C, E> sight = position.seenBy(viewer);
        String picture = picture(sight, seats, frames % 7 < 4 ? Layout.WIDE : Layout.NARROW);
        sight.text();
        sight.view();
        Sight.of(game, event, viewer).ifPresent(seen -> {
            game.presentation().sentence(seen);
            game.presentation().cueOf(seen).slides().stream()
                    .flatMap(List::stream)
                    .forEach(part -> complaints.unless(
                            picture.contains("id=\"" + part + "\""),
                            Rule.PRESENTATION,
                            () -> "A piece slides by " + part + ", which is no part of the picture."));
        });
    }

    static String picture(Sight<?, ?, ?> sight, int seats, Layout layout) {
        return sight.picture(Collections.nCopies(seats, "<b>&\"name\""), layout).document("A match");
    }

    private List<String> ids(String svg) {
        List<String> ids = new ArrayList<>();
        try {
            XMLStreamReader xml = XMLInputFactory.newDefaultFactory().createXMLStreamReader(new StringReader(svg));
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamReader.START_ELEMENT && xml.getAttributeValue(null, "id") != null) {
                    ids.add(xml.getAttributeValue(null, "id"));
                }
            }
        } catch (XMLStreamException broken) {
            complaints.add(Rule.PRESENTATION, "The picture is not well-formed XML.");
        }
        return ids;
    }
}
