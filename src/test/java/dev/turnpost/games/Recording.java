package dev.turnpost.games;

import dev.turnpost.match.Actor;
import dev.turnpost.match.Batch;
import dev.turnpost.match.Chair;
import dev.turnpost.match.Change;
import dev.turnpost.match.Entry;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchEvent;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Seating;
import dev.turnpost.match.Sent;
import dev.turnpost.match.Visibility;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Seed;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Notation;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * A match kept as a fixture.
 *
 * @param view a spectator's, at the end
 */
public record Recording(
        String game,
        int revision,
        int seats,
        Object options,
        Seed seed,
        List<Line> entries,
        Object view,
        Result result) {
    private static final PlayerId HOST = new PlayerId(new UUID(0, 0));
    private static final Instant NOW = Instant.parse("2027-01-01T00:00:00Z");

    /** One entry, with the events as the log stores them. The first is the start. */
    public record Line(Optional<Seat> seat, String command, List<Object> events) {
        public static Line of(Entry entry) {
            return new Line(
                    entry.seat(),
                    Notation.print(entry.command()),
                    entry.events().stream()
                            .filter(event -> !(event instanceof MatchEvent))
                            .map(Codec::json)
                            .toList());
        }
    }

    public static Change start(Game<?, ?, ?> game, int seats, Object options, Seed seed) {
        var chairs = Collections.nCopies(seats, Chair.of(BotLevel.RANDOM));
        return Seating.create(
                new MatchId("recorded"),
                new Seating.Proposal(game, HOST, chairs, options, Visibility.PUBLIC, true, Optional.empty()),
                seed,
                NOW);
    }

    public static Change play(Match match, Seat seat, Sent command) {
        return new Batch(seat, Actor.PLAYER, List.of(command)).play(match, NOW);
    }
}
