package dev.turnpost.journal;

import dev.turnpost.db.Database;
import dev.turnpost.db.StoredJson;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.log.Awaiting;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.log.LogCodec;
import dev.turnpost.match.log.MatchEvent;
import dev.turnpost.match.log.Roll;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Timekeeping;
import dev.turnpost.rules.Turn;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Spelling;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An entry as the {@code entries} table holds it. */
public record EntryRow(
        String matchId,
        int version,
        Instant at,
        @Nullable Integer seat,
        String actor,
        int format,
        int revision,
        Object command,
        List<?> events,
        List<?> rolls,
        @Nullable Object awaiting) {
    /** Raised when the stored form of an entry changes. Format 1 has {@code awaiting} as its record's JSON, and 2 as each turn by its seat. */
    private static final int FORMAT = 2;

    private static final String TIMER = "timer";

    static EntryRow of(MatchId match, Entry entry) {
        return new EntryRow(
                match.value(),
                entry.version(),
                entry.at(),
                entry.seat().map(Seat::number).orElse(null),
                Spelling.of(entry.by()),
                FORMAT,
                entry.revision(),
                Codec.json(entry.command()),
                Lists.map(entry.events(), Codec::json),
                Lists.map(entry.rolls(), Codec::json),
                entry.awaiting().map(EntryRow::bySeat).orElse(null));
    }

    private static Map<String, Object> bySeat(Awaiting awaiting) {
        Map<String, Object> json = new LinkedHashMap<>();
        awaiting.seats().forEach(it -> json.put(Integer.toString(it.seat().number()), Codec.json(it.turn())));
        awaiting.timer().ifPresent(timer -> json.put(TIMER, Codec.json(timer)));
        return json;
    }

    private Awaiting readAwaiting(Object json) {
        if (format == 1) {
            return Codec.of(Awaiting.class).read(json);
        }
        Map<?, ?> fields = (Map<?, ?>) json;
        List<Awaiting.SeatTurn> seats = new ArrayList<>();
        fields.forEach((key, turn) -> {
            if (!key.equals(TIMER)) {
                seats.add(new Awaiting.SeatTurn(
                        new Seat(Integer.parseInt(key.toString())),
                        Codec.of(Turn.class).read(turn)));
            }
        });
        return new Awaiting(
                List.copyOf(seats),
                Optional.ofNullable(fields.get(TIMER)).map(Codec.of(Timekeeping.Timer.class)::read));
    }

    static EntryRow read(ResultSet row) throws SQLException {
        // Setting a parser up costs more than reading one of these.
        List<?> json = (List<?>) StoredJson.read("[" + row.getString("command") + "," + row.getString("events") + ","
                + row.getString("rolls") + "," + row.getString("awaiting") + "]");
        return new EntryRow(
                row.getString("match_id"),
                row.getInt("version"),
                Database.time(row, "at"),
                (Integer) row.getObject("seat"),
                row.getString("actor"),
                row.getInt("format"),
                row.getInt("revision"),
                json.get(0),
                (List<?>) json.get(1),
                (List<?>) json.get(2),
                json.get(3));
    }

    /** Whether this is the entry that the match ends with, and not one of that number in another history. */
    boolean isLastOf(Match match) {
        return version == match.version() && at.equals(match.updatedAt());
    }

    /** For a first entry: the game that it names. */
    String gameId() {
        return decoding(() ->
                Codec.of(MatchEvent.Created.class).read(events.get(0)).terms().game());
    }

    Entry entry(Game<?, ?, ?> game) {
        return decoding(() -> new Entry(
                version,
                at,
                Optional.ofNullable(seat).map(Seat::new),
                Codec.of(Actor.class).read(actor),
                revision,
                LogCodec.command(game, command),
                LogCodec.events(game, events),
                Lists.map(rolls, Codec.of(Roll.class)::read),
                Optional.ofNullable(awaiting).map(this::readAwaiting)));
    }

    /** What this build does not know is an error: skipping it would show a match that never was. */
    private <T> T decoding(Supplier<T> decode) {
        String entry = "Entry " + version + " of match " + matchId;
        if (format < 1 || format > FORMAT) {
            throw new IllegalStateException(entry + " has format " + format + ", which this build cannot read");
        }
        try {
            return decode.get();
        } catch (Malformed fault) {
            throw new IllegalStateException(entry + " cannot be read: " + fault.getMessage());
        }
    }
}
