package dev.turnpost.match.seating;

import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Room;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.log.MatchCommand;
import dev.turnpost.rules.Lists;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Who took their seat when, and whom the host has sent away.
 *
 * @param removed those who may come back only by invitation
 */
public record Attendance(List<Arrival> arrivals, List<PlayerId> removed) {
    public static final Attendance NONE = new Attendance(List.of(), List.of());

    public record Arrival(PlayerId player, Instant at, boolean invited) {}

    public Optional<Arrival> of(PlayerId player) {
        return Lists.first(arrivals, arrival -> arrival.player.equals(player));
    }

    /** After an entry that has taken the room from one state to the other. */
    public Attendance after(Entry entry, Room before, Room after) {
        if (entry.version() > 1 && before.chairs().equals(after.chairs())) {
            return this;
        }
        List<Arrival> present = after.chairs().stream()
                .flatMap(chair -> chair.player().stream())
                .map(player ->
                        of(player).orElseGet(() -> new Arrival(player, entry.at(), wasHeld(before, after, player))))
                .toList();
        List<PlayerId> sentAway = entry.command() instanceof MatchCommand.ChangeSeat change
                ? before.chair(change.seat()).person().stream().toList()
                : List.of();
        return new Attendance(
                present,
                Lists.filter(
                        Lists.concat(removed, sentAway),
                        player -> !after.members().contains(player)));
    }

    private static boolean wasHeld(Room before, Room after, PlayerId player) {
        return !before.chair(after.seatOf(player).orElseThrow()).equals(Chair.OPEN);
    }
}
