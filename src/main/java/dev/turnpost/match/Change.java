package dev.turnpost.match;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Entries that have been decided but not yet stored.
 *
 * @param before empty when they create the match
 * @param commandsUsed how many of a batch they account for, with those that the server had already made
 */
public record Change(Optional<Match> before, List<Entry> entries, Match after, int commandsUsed) {
    public static Change none(Match match) {
        return new Change(Optional.of(match), List.of(), match, 0);
    }

    /** The change that writes a match's log from its first entry. */
    public static Change creating(List<Entry> entries, Match after) {
        return new Change(Optional.empty(), entries, after, entries.size());
    }

    Change skipping() {
        return new Change(before, entries, after, commandsUsed + 1);
    }

    Change then(Instant at, Optional<Seat> seat, Actor by, Command command, List<? extends Event> events) {
        List<Event> all = new ArrayList<>(events);
        int version = after.version() + 1;
        boolean ends = all.stream()
                .anyMatch(event -> event instanceof MatchEvent.Finished || event instanceof MatchEvent.Aborted);
        if (version >= Match.MOST_ENTRIES && !ends) {
            all.add(new MatchEvent.Aborted(MatchEvent.Aborted.Reason.TOO_LONG));
        }
        Entry entry = new Entry(version, at, seat, by, after.game().about().revision(), command, List.copyOf(all));
        return new Change(before, Lists.plus(entries, entry), after.after(entry), commandsUsed + 1);
    }
}
