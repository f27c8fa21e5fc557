package dev.turnpost.mail.letters;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.match.log.Actor;
import dev.turnpost.match.log.MatchCommand;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.match.view.SeenEntry;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.match.view.Wording;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Secrets;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Notation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Tells what has happened in a few lines, however much that is. */
record Story(SeenMatch match, Wording wording) {
    /** No more entries than this are read for one letter. */
    static final int MOST_ENTRIES = 200;

    private static final int MOST_LINES = 16;
    private static final int MOST_LINES_OF_AN_ENTRY = 8;

    /** The latest entries are told, and those before them counted. {@code unread} more came before all of these. */
    void tell(Letter letter, List<SeenEntry> entries, int unread) {
        int first = entries.size();
        for (int lines = 0; first > 0 && lines < MOST_LINES; ) {
            lines += 1 + sentences(entries.get(--first)).size();
        }
        if (first > 0) {
            letter.paragraph(counted(entries.subList(0, first), unread > 0));
        }
        for (SeenEntry entry : entries.subList(first, entries.size())) {
            if (entry.command() instanceof MatchCommand) {
                letter.paragraph(String.join(" ", sentences(entry)));
            } else {
                List<String> told = sentences(entry);
                letter.item(
                        mover(entry)
                                + (entry.command() instanceof Secrets.Hidden
                                        ? " made a secret move"
                                        : " played " + Notation.print(entry.command())),
                        told.isEmpty() ? List.of("Nothing of it can be seen.") : told);
            }
        }
    }

    private String mover(SeenEntry entry) {
        Seat seat = entry.seat().orElseThrow();
        Chair chair = match.chairs().get(seat.index());
        Chair then = chair.at(entry.version());
        Wording names = wording.at(entry.version());
        return entry.by() == Actor.BOT && then.player().isPresent()
                ? "A bot, for " + names.name(seat) + ","
                : match.you().equals(entry.seat()) && then.equals(chair)
                        ? entry.by() == Actor.PLAN ? "Your plan" : "You"
                        : names.of("Seat " + seat);
    }

    private String counted(List<SeenEntry> entries, boolean andMore) {
        Map<Seat, Long> moves = entries.stream()
                .filter(entry -> !(entry.command() instanceof MatchCommand))
                .collect(Collectors.groupingBy(
                        entry -> entry.seat().orElseThrow(), TreeMap::new, Collectors.counting()));
        List<String> counts = moves.entrySet().stream()
                .map(seat -> Words.counted(seat.getValue().intValue(), "move") + " by "
                        + (match.you().equals(Optional.of(seat.getKey())) ? "you" : wording.name(seat.getKey())))
                .toList();
        return (counts.isEmpty()
                        ? "More has happened than fits here."
                        : "First came " + (andMore ? "more than " : "") + Words.listed(counts) + ".")
                + " Then:";
    }

    static List<String> inFull(List<Object> events) {
        return Lists.map(events, event -> String.valueOf(((Map<?, ?>) event).get("text")));
    }

    /** Of a long entry, the last event of each kind stands for the others. */
    static List<String> sentences(SeenEntry entry) {
        List<Map<?, ?>> events = Lists.map(entry.events(), event -> (Map<?, ?>) event);
        if (events.size() <= MOST_LINES_OF_AN_ENTRY) {
            return inFull(entry.events());
        }
        Map<String, List<String>> byKind = new LinkedHashMap<>();
        for (Map<?, ?> event : events) {
            String kind = String.valueOf(event.get("type"));
            byKind.put(
                    kind,
                    Lists.plus(requireNonNullElse(byKind.remove(kind), List.of()), String.valueOf(event.get("text"))));
        }
        List<String> lines = byKind.values().stream()
                .map(alike -> alike.get(alike.size() - 1)
                        + (alike.size() > 1 ? " (And " + (alike.size() - 1) + " like it before.)" : ""))
                .toList();
        int left = lines.size() - MOST_LINES;
        return left <= 0
                ? lines
                : Lists.concat(List.of("Much happened, and last of all:"), lines.subList(left, lines.size()));
    }
}
