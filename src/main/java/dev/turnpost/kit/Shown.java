package dev.turnpost.kit;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Secrets;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.codec.Notation;
import dev.turnpost.rules.drawing.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The ways in which a position is shown to a viewer. */
final class Shown {
    private Shown() {}

    /** How two positions look different in one of them. */
    record Difference(Rule rule, String text) {}

    private record Channel(Rule rule, String name, Function<Sight<?, ?, ?>, Object> content) {}

    /** Whether the viewer's filter makes the same of both. All that is shown is made from that. */
    static <S extends Record> boolean areAlike(Position<S, ?, ?> one, Position<S, ?, ?> other, Viewer viewer) {
        Secrets<S, ?> secrets = one.game().secrets().orElseThrow();
        return secrets.redact(one.state(), viewer).equals(secrets.redact(other.state(), viewer));
    }

    /** {@code asks} is false between two events, where nobody is asked for a command. */
    static <S extends Record> List<Difference> differences(
            Position<S, ?, ?> one, Position<S, ?, ?> other, Viewer viewer, int seats, boolean asks) {
        if (areAlike(one, other, viewer)) {
            return List.of();
        }
        List<Channel> channels = new ArrayList<>(List.of(
                new Channel(Rule.SECRET_IN_VIEW, "the view", Sight::view),
                new Channel(Rule.SECRET_IN_VIEW, "the text board", Sight::text),
                new Channel(
                        Rule.SECRET_IN_PICTURE, "the picture", sight -> FormChecks.picture(sight, seats, Layout.WIDE)),
                new Channel(
                        Rule.SECRET_IN_PICTURE,
                        "the narrow picture",
                        sight -> FormChecks.picture(sight, seats, Layout.NARROW))));
        if (asks) {
            channels.add(new Channel(
                    Rule.SECRET_IN_LEGAL_LIST, "the legal list", sight -> Lists.map(sight.legal(), Notation::print)));
            channels.add(new Channel(
                    Rule.SECRET_IN_VIEW,
                    "the prompt",
                    sight -> sight.prompt().orElse("") + " "
                            + sight.clickPrompt().orElse("")));
            channels.add(new Channel(Rule.SECRET_IN_VIEW, "the forecast", Sight::outlook));
        }
        List<Difference> differences = new ArrayList<>();
        for (Channel channel : channels) {
            Object first = channel.content.apply(one.seenBy(viewer));
            Object second = channel.content.apply(other.seenBy(viewer));
            if (!first.equals(second)) {
                differences.add(
                        new Difference(channel.rule, channel.name + " has " + Complaints.contrast(first, second)));
            }
        }
        return differences;
    }
}
