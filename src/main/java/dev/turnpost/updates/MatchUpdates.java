package dev.turnpost.updates;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.journal.Reaction;
import dev.turnpost.match.Change;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Room;
import dev.turnpost.players.PlayerData;
import dev.turnpost.rules.Lists;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A turn writes nothing here. A reader compares how far its player's matches have been numbered with how far they have come, and
 * numbers the difference. So only committed entries get numbers, and the key settles a race of two readers.
 */
@Singleton
public final class MatchUpdates implements Reaction, PlayerData {
    private static final String NUMBERING = """
            with behind as (
                select match_id, player_id, l.version, updated_at, status in ('FINISHED', 'ABORTED') as over,
                    case when l.version < f.version then 0 else f.version end as numbered
                from followed_matches f join lobby l using (match_id) where player_id = ? and l.version <> f.version),
            added as (
                insert into match_updates
                select player_id,
                    (select coalesce(max(number), 0) from match_updates where player_id = ?)
                        + row_number() over (order by updated_at, match_id, after),
                    match_id, after, least(after + 100, version), ?
                from behind, generate_series(numbered, version - 1, 100) after),
            ended as (
                delete from followed_matches f using behind b where (f.match_id, f.player_id) = (b.match_id, b.player_id) and over)
            update followed_matches f set version = b.version from behind b
            where (f.match_id, f.player_id) = (b.match_id, b.player_id) and not over""";

    private final Database database;
    private final Clock clock;

    /** The entries after one version, up to and including another: 100 at most. */
    public record Update(long number, MatchId match, int after, int version) {}

    public record Followed(String matchId, UUID playerId, int version) {}

    MatchUpdates(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Numbers what has happened so far, and returns the last number. */
    public long catchUp(PlayerId player) {
        // A reader who loses the race finds the winner's rows. Any that are still missing wake it again.
        boolean unused = database.tryWrite(Sql.of(NUMBERING, player.value(), player.value(), clock.instant()));
        return database.count(
                Sql.of("select coalesce(max(number), 0) from match_updates where player_id = ?", player.value()));
    }

    public List<Update> after(PlayerId player, long number, int limit) {
        return database.query(
                Sql.of(
                        "select * from match_updates where player_id = ? and number > ? order by number limit ?",
                        player.value(),
                        number,
                        limit),
                row -> new Update(
                        row.getLong("number"),
                        new MatchId(row.getString("match_id")),
                        row.getInt("after"),
                        row.getInt("version")));
    }

    /** Those with a seat and the host, unless that is a tournament's, who would hear of all its matches. */
    static List<PlayerId> followers(Room room) {
        return room.isImported()
                ? List.of()
                : Stream.concat(
                                room.chairs().stream().flatMap(chair -> chair.player().stream()),
                                Stream.of(room.terms().host())
                                        .filter(host -> room.fixture().isEmpty()))
                        .distinct()
                        .toList();
    }

    @Override
    public List<Sql> writes(Change change) {
        List<PlayerId> newcomers = Lists.minusEach(
                followers(change.after().room()),
                change.before().map(before -> followers(before.room())).orElse(List.of()));
        List<Followed> rows =
                Lists.map(newcomers, player -> new Followed(change.after().id().value(), player.value(), 0));
        return rows.isEmpty()
                ? List.of()
                : List.of(Sql.insert("followed_matches", rows).unlessPresent());
    }

    @Override
    public void forget(PlayerId player) {
        database.write(Sql.all(List.of(
                Sql.of("delete from followed_matches where player_id = ?", player.value()),
                Sql.of("delete from match_updates where player_id = ?", player.value()))));
    }
}
