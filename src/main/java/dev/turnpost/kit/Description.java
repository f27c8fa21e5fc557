package dev.turnpost.kit;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.rules.About;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Options;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Malformed;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What can be checked of a game without playing it. A server does not load a game that fails here. */
public final class Description {
    /** The commands and events that every match has. */
    public static final Set<String> RESERVED_COMMANDS = Set.of(
            "create",
            "join",
            "leave",
            "change-seat",
            "abort-match",
            "start",
            "resign",
            "time-out",
            "expire-timer",
            "expire",
            "pause",
            "resume",
            "restore-time",
            "propose",
            "accept-proposal",
            "decline-proposal",
            "secret");

    public static final Set<String> RESERVED_EVENTS = Set.of(
            "match-created",
            "seat-taken",
            "seat-freed",
            "seat-changed",
            "seat-handed-over",
            "match-started",
            "seat-resigned",
            "match-finished",
            "match-aborted",
            "match-forked",
            "rating-waived",
            "ratings-changed",
            "seat-timed-out",
            "timer-expired",
            "clock-paused",
            "clock-resumed",
            "match-paused",
            "time-restored",
            "proposal-made",
            "proposal-accepted",
            "proposal-declined",
            "moves-taken-back");

    private static final String NAME = "[a-z][a-z0-9]*(-[a-z0-9]+)*";
    private static final int LONGEST_ID = 40;
    private static final int MOST_SEATS = 99;

    private Description() {}

    public static boolean isId(String text) {
        return text.matches(NAME) && text.length() <= LONGEST_ID;
    }

    /** A sentence for each. */
    public static List<String> faults(Game<?, ?, ?> game) {
        List<String> faults = new ArrayList<>();
        try {
            checkAbout(game.about(), faults);
            checkUnion("command", game.commandType(), RESERVED_COMMANDS, faults);
            checkUnion("event", game.eventType(), RESERVED_EVENTS, faults);
            Stream.of(
                            game.initial().getClass(),
                            game.setup().optionsType(),
                            game.presentation().viewType())
                    .forEach(Codec::of);
            Options.read(game.setup(), Map.of());
        } catch (Malformed required) {
            faults.add("Every option must be optional. " + required.getMessage());
        } catch (StackOverflowError endless) {
            faults.add("None of its records may hold a record of its own type.");
        } catch (RuntimeException | LinkageError failure) {
            faults.add(
                    requireNonNullElse(failure.getMessage(), failure.toString()).replaceFirst("\\.?$", "."));
        }
        return faults;
    }

    private static void checkAbout(About about, List<String> faults) {
        if (!isId(about.id())) {
            faults.add("Its id must be up to " + LONGEST_ID
                    + " lower-case letters, digits and hyphens, such as \"my-game\".");
        }
        if (about.title().isBlank() || about.summary().isBlank()) {
            faults.add("It needs a title and a summary.");
        }
        if (about.minSeats() < 1 || about.maxSeats() < about.minSeats() || about.maxSeats() > MOST_SEATS) {
            faults.add("Its seats must be a range within 1 to " + MOST_SEATS + ".");
        }
    }

    private static void checkUnion(String kind, Class<?> union, Set<String> reserved, List<String> faults) {
        if (!union.isSealed()) {
            faults.add("Its " + kind + "s must be a sealed interface of @Named records.");
            return;
        }
        for (String name : Codec.of(union).names()) {
            if (reserved.contains(name)) {
                faults.add(
                        "Every match has the " + kind + " " + Words.quoted(name) + ", so its own needs another name.");
            } else if (!name.matches(NAME)) {
                faults.add("The name " + Words.quoted(name) + " must be lower-case letters, digits and hyphens.");
            }
        }
        List<String> taken = kind.equals("event") ? List.of("type", "text") : List.of("type");
        records(union)
                .forEach(record -> Stream.of(record.getRecordComponents())
                        .filter(field -> taken.contains(field.getName()))
                        .forEach(field -> faults.add("The field " + Words.quoted(field.getName()) + " of "
                                + record.getSimpleName() + " needs another name.")));
    }

    private static Stream<Class<?>> records(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(Description::records)
                : Stream.of(type);
    }
}
