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
    /** The last condition keeps a plan that was made for a small table from reading all of it. */
    private static final String UPDATING = """
            with p as materialized (select * from jsonb_to_recordset(?::jsonb) as p (
                match_id text collate "C", version integer, awaited integer[], deadlines timestamptz[], turns integer[],
                since timestamptz[], updated_at timestamptz))
            update lobby l set version = p.version, awaited = p.awaited, deadlines = p.deadlines, turns = p.turns, since = p.since,
                updated_at = p.updated_at
            from p where l.match_id = p.match_id and l.match_id = any(array(select match_id from p))""";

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

    static Sql updating(Match match) {
        return Sql.withRows(UPDATING, List.of(of(match)))
                .orOnShards(() -> Sql.upsert(LobbyMatch.TABLE, LobbyMatch.of(match)));
    }
}
