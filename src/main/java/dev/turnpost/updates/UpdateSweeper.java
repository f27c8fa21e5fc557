package dev.turnpost.updates;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Sweeper;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/** Deletes what is too old for a stream to resume from. */
@Singleton
final class UpdateSweeper extends Sweeper {
    UpdateSweeper(Database database, Clock clock) {
        super("update-sweeper", database, clock);
    }

    @Override
    protected List<Sql> deleting(Instant old) {
        return List.of(
                // A player's last row stays, since the next number follows from it.
                Sql.of(
                        "delete from match_updates u where at < ? and number < (select max(number) from match_updates where player_id = u.player_id)",
                        old),
                Sql.of("""
                        delete from followed_matches f where (
                            select status in ('FINISHED', 'ABORTED') and updated_at < ? from lobby where match_id = f.match_id)""", old));
    }
}
