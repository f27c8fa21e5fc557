package dev.turnpost.endings;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.journal.Projection;
import dev.turnpost.journal.Reaction;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Room;
import dev.turnpost.match.Status;
import dev.turnpost.match.Visibility;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A match's last append only adds its row. Readers number the rows that they find, so an append waits for no shared counter. */
@Singleton
public final class Endings implements Reaction, Projection {
    private static final String TABLE = "endings";
    private static final Sql NUMBERING =
            Sql.all(List.of(Sql.of("select pg_advisory_xact_lock(hashtext('turnpost.endings'))"), Sql.of("""
                    update endings e set number = (select coalesce(max(number), 0) from endings) + place
                    from (select match_id, row_number() over (order by ended_at, match_id) as place from endings where number is null) fresh
                    where e.match_id = fresh.match_id""")));

    private final Database database;

    public record Row(String matchId, String game, Instant endedAt) {}

    public record Ending(int number, MatchId match) {}

    public Endings(Database database) {
        this.database = database;
    }

    /** Numbers the matches that have ended so far, and returns the last number. */
    public int catchUp() {
        if (database.hasRows(Sql.of("select from endings where number is null limit 1"))) {
            database.write(NUMBERING);
        }
        return (int) database.count(Sql.of("select coalesce(max(number), 0) from endings"));
    }

    public List<Ending> between(int after, int upTo, Optional<String> game, int limit) {
        Sql all = Sql.of("select * from endings where number > ? and number <= ?", after, upTo);
        return database.query(
                game.map(id -> all.followedBy("and game = ?", id))
                        .orElse(all)
                        .followedBy("order by number limit ?", limit),
                row -> new Ending(row.getInt("number"), new MatchId(row.getString("match_id"))));
    }

    static boolean counts(Match match) {
        Room room = match.room();
        return room.status() == Status.FINISHED && room.terms().visibility() == Visibility.PUBLIC && !room.isImported();
    }

    @Override
    public List<Sql> writes(Change change) {
        return counts(change.after()) ? rebuilding(change.after()) : List.of();
    }

    @Override
    public List<String> tables() {
        return List.of(TABLE);
    }

    /** A row that is there keeps its number, so cursors outlast a rebuild. */
    @Override
    public List<Sql> rebuilding(Match match) {
        Row row = new Row(match.id().value(), match.game().about().id(), match.updatedAt());
        return List.of(counts(match) ? Sql.insert(TABLE, List.of(row)).unlessPresent() : Sql.delete(TABLE, match.id()));
    }
}
