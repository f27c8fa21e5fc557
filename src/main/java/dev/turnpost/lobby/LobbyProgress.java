package dev.turnpost.lobby;

import dev.turnpost.db.Sql;
import dev.turnpost.match.Match;
import dev.turnpost.match.SeatProgress;
import dev.turnpost.match.time.Clocks;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The columns of the lobby that an ordinary turn changes. No index has any of them. */
public record LobbyProgress(
        String matchId,
        int version,
        List<Integer> awaited,
        List<@Nullable Instant> deadlines,
        List<@Nullable Integer> turns,
        List<@Nullable Instant> since,
        Instant updatedAt) {
    /** It has no join, since a plan that was made for a small table would read all of it. */
    private static final String UPDATING = """
            update lobby set (version, awaited, deadlines, turns, since, updated_at, state) = (
                select (?::text[])[n]::integer, (?::text[])[n]::integer[], (?::text[])[n]::timestamptz[], (?::text[])[n]::integer[],
                    (?::text[])[n]::timestamptz[], (?::text[])[n]::timestamptz, nullif((?::bytea[])[n], '')
                from (select array_position(?::text[], match_id) as n offset 0) as place)
            where match_id = any(?::text[])""";

    static LobbyProgress of(Match match) {
        List<@Nullable Instant> deadlines = new ArrayList<>();
        List<@Nullable Integer> turns = new ArrayList<>();
        List<@Nullable Instant> since = new ArrayList<>();
        List<Seat> awaited = match.awaited();
        for (Seat seat : match.room().seats()) {
            boolean waits = awaited.contains(seat) && match.awaitedPerson(seat).isPresent();
            SeatProgress.Moment began = match.progress(seat).began();
            deadlines.add(Clocks.deadline(match, seat).orElse(null));
            turns.add(waits ? began.version() : null);
            since.add(waits ? began.at() : null);
        }
        return new LobbyProgress(
                match.id().value(),
                match.version(),
                Lists.map(awaited, Seat::number),
                deadlines,
                turns,
                since,
                match.updatedAt());
    }

    static Sql updating(Match match, Optional<byte[]> state) {
        LobbyProgress it = of(match);
        return Sql.withColumns(
                        UPDATING,
                        List.of(List.of(
                                it.version,
                                it.awaited,
                                it.deadlines,
                                it.turns,
                                it.since,
                                it.updatedAt,
                                state.orElse(new byte[0]),
                                it.matchId,
                                it.matchId)))
                .orOnShards(() -> Sql.upsert(LobbyMatch.TABLE, LobbyMatch.of(match, state)));
    }
}
