package dev.turnpost.match.seating;

import dev.turnpost.match.Change;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.Terms;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.log.LogCodec;
import dev.turnpost.match.log.MatchCommand;
import dev.turnpost.match.log.MatchEvent;
import dev.turnpost.match.log.Roll;
import dev.turnpost.match.time.TimeControl;
import dev.turnpost.match.turns.RecordingDice;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Seed;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Malformed;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** New matches from a position of another. A fork's first entry holds the events that led there, so its log stands alone. */
public final class Forking {
    private Forking() {}

    /** Where a fork comes from. */
    public record Source(MatchId match, int version) {}

    /** A step on the way to the position. It keeps its rolls, since the source's seed may still be secret. */
    public record Step(Optional<Seat> seat, Object command, List<Roll> rolls) {}

    /** Who is to play a fork, and how. */
    public record Request(PlayerId host, List<Chair> chairs, Optional<TimeControl> clock) {}

    /** {@code log} is the source's, up to {@code position}. */
    public static Change fork(
            MatchId id, Request request, Match latest, Match position, List<Entry> log, Seed seed, Instant now) {
        if (!latest.room().isOver()
                && (latest.game().secrets().isPresent() || latest.options().hasSecrets())) {
            throw new Refusal(
                    ErrorCode.MATCH_NOT_FINISHED, "This match has secrets, so it can be forked only once it is over.");
        }
        if (position.room().started() && position.position().result().isPresent()) {
            throw new Refusal(
                    ErrorCode.MATCH_NOT_RUNNING,
                    "The game is over at version " + position.version() + ". Fork from an earlier one.");
        }
        List<Entry> line = line(log);
        if (!line.isEmpty()
                && request.chairs().size() != position.room().chairs().size()) {
            throw Refusal.of(
                    ErrorCode.MALFORMED,
                    new Malformed(
                            "seats",
                            "This position has "
                                    + Words.counted(position.room().chairs().size(), "seat") + ", not "
                                    + request.chairs().size() + "."));
        }
        List<Step> steps = line.stream().flatMap(Forking::steps).toList();
        if (steps.size() > Match.MOST_ENTRIES) {
            throw new Refusal(ErrorCode.TOO_LARGE, "A fork may inherit " + Match.MOST_ENTRIES + " moves at most.");
        }
        Terms terms = latest.room().terms();
        // It keeps the oldest revision that decided one of its moves.
        int revision = line.stream()
                .mapToInt(Entry::revision)
                .reduce(latest.game().about().revision(), Math::min);
        Change bare = Seating.open(
                id,
                new Seating.Request(
                        latest.game(),
                        request.host(),
                        request.chairs(),
                        terms.options(),
                        terms.visibility(),
                        true,
                        request.clock()),
                revision,
                Optional.of(new Source(latest.id(), position.version())),
                seed,
                MatchId.random().value(),
                now);

        return inheriting(
                bare,
                steps,
                line.stream().flatMap(entry -> entry.eventsOfGame().stream()).toList());
    }

    /** Makes a fork's first entry again, deciding its steps with the rolls that they name. */
    public static Change redecide(Change bare, List<Step> steps) {
        Match match = bare.after();
        Position<?, ?, ?> position = match.position();
        List<Event> events = new ArrayList<>();
        for (Step step : steps) {
            RecordingDice recording = new RecordingDice(Roll.again(step.rolls()));
            List<? extends Event> causes = decide(match, position, step, recording);
            events.addAll(causes);
            position = position.after(causes).settle(recording, automatic -> events.addAll(automatic.events()));
            if (!recording.rolls().equals(step.rolls())) {
                throw new Refusal(ErrorCode.ILLEGAL_COMMAND, "An inherited move does not roll as it says.");
            }
        }
        return inheriting(bare, steps, events);
    }

    private static List<? extends Event> decide(Match match, Position<?, ?, ?> position, Step step, Dice dice) {
        Command command = LogCodec.command(match.game(), step.command());
        if (position.isInitial() && command instanceof MatchCommand.Start) {
            return match.options().open(match.room().chairs().size(), dice, match.revision());
        }
        if (command instanceof MatchCommand.ExpireTimer && position.timer().isPresent()) {
            return position.expireTimer(dice);
        }
        Seat seat = step.seat()
                .filter(position.awaited()::containsKey)
                .orElseThrow(() -> new Refusal(ErrorCode.ILLEGAL_COMMAND, "An inherited move is out of turn."));
        return command instanceof MatchCommand.TimeOut
                ? position.timeOut(seat, dice)
                : position.decide(seat, command, dice).orThrow();
    }

    private static Change inheriting(Change bare, List<Step> steps, List<Event> events) {
        Entry created = bare.entries().get(0);
        Match match = bare.after();
        Event forked = new MatchEvent.Forked(match.room().terms().fork().orElseThrow(), steps);
        Entry first = new Entry(
                1,
                created.at(),
                created.seat(),
                created.by(),
                created.revision(),
                created.command(),
                Lists.concat(Lists.plus(created.events(), forked), events),
                List.of());
        return Starting.startIfFull(
                Change.creating(List.of(first), Match.from(match.id(), match.game(), first)), first.at());
    }

    /** The entries that made the last position, without those that were taken back. */
    private static List<Entry> line(List<Entry> log) {
        Deque<Entry> line = new ArrayDeque<>();
        int version = log.size();
        while (version > 0) {
            Entry entry = log.get(version - 1);
            if (!entry.eventsOfGame().isEmpty()) {
                line.addFirst(entry);
            }
            version = entry.returnsTo().orElse(version - 1);
        }
        return List.copyOf(line);
    }

    private static Stream<Step> steps(Entry entry) {
        return entry.find(MatchEvent.Forked.class)
                .map(forked -> forked.steps().stream())
                .orElseGet(() -> Stream.of(new Step(entry.seat(), Codec.json(entry.command()), entry.rolls())));
    }
}
