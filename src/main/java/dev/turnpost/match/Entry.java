package dev.turnpost.match;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Seat;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * One accepted command with all that followed from it.
 *
 * @param revision of the rules that decided it
 * @param command a {@link MatchCommand}, or one of the game's
 * @param events {@link MatchEvent}s and the game's, in order
 */
public record Entry(
        int version, Instant at, Optional<Seat> seat, Actor by, int revision, Command command, List<Event> events) {}
