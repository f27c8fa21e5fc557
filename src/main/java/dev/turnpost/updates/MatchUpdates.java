package dev.turnpost.updates;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Transactions;
import dev.turnpost.journal.Reaction;
import dev.turnpost.match.Change;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Room;
import dev.turnpost.players.PlayerData;
import dev.turnpost.rules.Lists;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * A turn writes nothing here. A reader compares how far its player's matches have been numbered with how far they have come, and
 * numbers the difference. So only committed entries get numbers, and one player's readers take turns at it.
 */
@Singleton
public final class MatchUpdates implements Reaction, PlayerData {
    private static final String BEHIND = """
            select match_id, l.version, status in ('FINISHED', 'ABORTED') as over,
                case when l.version < f.version then 0 else f.version end as numbered
            from followed_matches f join lobby l using (match_id) where player_id = ? and l.version <> f.version
            order by updated_at, match_id""";

    private static final int MOST_ENTRIES = 100;

    private final Database database;
    private final Clock clock;

    /** The entries after one version, up to and including another: 100 at most. */
    public record Update(long number, MatchId match, int after, int version) {}

    public record Row(UUID playerId, long number, String matchId, int after, int version, Instant at) {}

    private record Behind(String match, int numbered, int version, boolean over) {}

    public record Followed(String matchId, UUID playerId, int version) {}

    MatchUpdates(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Numbers what has happened so far, and returns the last number. */
    public long catchUp(PlayerId player) {
        if (database.hasRows(Sql.of(BEHIND, player.value()))) {
            Transactions.run(() -> number(player));
        }
        return last(player);
    }

    private void number(PlayerId player) {
        database.write(Sql.of(
                "select pg_advisory_xact_lock(hashtext('turnpost.updates'), ?)",
                player.value().hashCode()));
        long number = last(player);
        List<Row> rows = new ArrayList<>();
        List<Followed> reached = new ArrayList<>();
        List<String> ended = new ArrayList<>();
        for (Behind match : database.query(
                Sql.of(BEHIND, player.value()),
                row -> new Behind(
                        row.getString("match_id"),
                        row.getInt("numbered"),
                        row.getInt("version"),
                        row.getBoolean("over")))) {
            for (int after = match.numbered; after < match.version; after += MOST_ENTRIES) {
                rows.add(new Row(
                        player.value(),
                        ++number,
                        match.match,
                        after,
                        Math.min(after + MOST_ENTRIES, match.version),
                        clock.instant()));
            }
            if (match.over) {
                ended.add(match.match);
            } else {
                reached.add(new Followed(match.match, player.value(), match.version));
            }
        }
        database.write(Sql.all(List.of(
                Sql.insert("match_updates", rows),
                Sql.insert("followed_matches", reached)
                        .followedBy("on conflict (match_id, player_id) do update set version = excluded.version"),
                Sql.of(
                        "delete from followed_matches where player_id = ? and match_id = any(?)",
                        player.value(),
                        ended.toArray(String[]::new)))));
    }

    private long last(PlayerId player) {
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
        List<PlayerId> followers = new ArrayList<>();
        room.chairs().forEach(chair -> chair.player().ifPresent(followers::add));
        if (room.fixture().isEmpty()) {
            followers.add(room.terms().host());
        }
        return room.isImported() ? List.of() : Lists.distinct(followers);
    }

    @Override
    public List<Sql> writes(Change change) {
        if (!change.altersRoom()) {
            return List.of();
        }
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
