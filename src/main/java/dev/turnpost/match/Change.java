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
 */
public record Change(Optional<Match> before, List<Entry> entries, Match after) {
    public static Change none(Match match) {
        return new Change(Optional.of(match), List.of(), match);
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
        return new Change(before, Lists.plus(entries, entry), after.after(entry));
    }
}
