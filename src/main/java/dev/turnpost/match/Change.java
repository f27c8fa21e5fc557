package dev.turnpost.match;

import dev.turnpost.match.log.Actor;
import dev.turnpost.match.log.Awaiting;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.log.MatchEvent;
import dev.turnpost.match.log.Roll;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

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

    public boolean altersRoom() {
        return before.isEmpty() || !before.get().room().equals(after.room());
    }

    /** Whether it finishes a rated match, and has yet to be given the players' ratings. */
    public boolean awaitsRatings() {
        Room room = after.room();
        return !entries.isEmpty()
                && room.rated()
                && room.status() == Status.FINISHED
                && room.ratings().isEmpty();
    }

    /** Whether each seat's person has moved in two turns, without which a match moves no rating. */
    public boolean wasContested() {
        return after.progress().stream().allMatch(seat -> seat.statistics().answers() >= 2);
    }

    /** Adds the new ratings to the last entry, before its result. {@code held} is by seat. */
    public Change rating(List<RatingChange.Standing> held) {
        return settling(new MatchEvent.Rated(RatingChange.of(after.room(), held)));
    }

    public Change waivingRatings() {
        return settling(new MatchEvent.RatingWaived());
    }

    private Change settling(MatchEvent rated) {
        List<Entry> amended = Lists.changed(entries, entries.size() - 1, last -> {
            List<Event> events = new ArrayList<>(last.events());
            events.add(events.size() - 1, rated);
            return last.with(List.copyOf(events));
        });
        return new Change(before, amended, after.in(rated.applyTo(after.room())), commandsUsed);
    }

    /** This, and then a change that was decided on its last version. */
    public Change followedBy(Change next) {
        return new Change(before, Lists.concat(entries, next.entries), next.after, commandsUsed);
    }

    /** The awaited people's seats whose turns began with it. */
    public List<Seat> turnsBegun() {
        int versionBefore = after.version() - entries.size();
        return Lists.filter(
                after.awaited(),
                seat -> after.awaitedPerson(seat).isPresent()
                        && after.progress(seat).began().version() > versionBefore);
    }

    /** The first of that type in each entry. */
    public <T extends MatchEvent> List<T> events(Class<T> type) {
        List<T> found = new ArrayList<>();
        entries.forEach(entry -> entry.find(type).ifPresent(found::add));
        return found;
    }

    /** Those for whom it begins to hold a seat. */
    public List<PlayerId> invitees() {
        List<PlayerId> invitees = new ArrayList<>();
        List<Chair> chairs = before.isEmpty()
                ? after.room().chairs()
                : Lists.map(events(MatchEvent.SeatChanged.class), MatchEvent.SeatChanged::chair);
        chairs.forEach(chair -> chair.invitee().ifPresent(invitees::add));
        return invitees;
    }

    public Change withCommandsUsed(int count) {
        return new Change(before, entries, after, count);
    }

    public Change then(Instant at, Optional<Seat> seat, Actor by, Command command, List<? extends Event> events) {
        return then(at, seat, by, command, events, List.of());
    }

    public Change then(
            Instant at,
            Optional<Seat> seat,
            Actor by,
            Command command,
            List<? extends Event> events,
            List<Roll> rolls) {
        return then(next(at, seat, by, command, events, rolls), MatchHistory.NONE);
    }

    public Change then(Entry entry, MatchHistory history) {
        Match next = after.after(entry, history);
        Optional<Awaiting> awaiting =
                next.room().status() == Status.RUNNING ? Optional.of(Awaiting.in(next.position())) : Optional.empty();
        return new Change(before, Lists.plus(entries, entry.withAwaiting(awaiting)), next, commandsUsed + 1);
    }

    public Entry next(
            Instant at,
            Optional<Seat> seat,
            Actor by,
            Command command,
            List<? extends Event> events,
            List<Roll> rolls) {
        List<Event> all = new ArrayList<>(events);
        int version = after.version() + 1;
        if (version >= Match.MOST_ENTRIES
                && all.stream()
                        .noneMatch(
                                event -> event instanceof MatchEvent.Finished || event instanceof MatchEvent.Aborted)) {
            all.add(new MatchEvent.Aborted(MatchEvent.Aborted.Reason.TOO_LONG));
        }
        return new Entry(version, at, seat, by, after.revision(), command, List.copyOf(all), rolls);
    }

    public boolean hasEntry(Predicate<Entry> test) {
        return Lists.first(entries, test).isPresent();
    }
}
