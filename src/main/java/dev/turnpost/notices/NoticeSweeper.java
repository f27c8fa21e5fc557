package dev.turnpost.notices;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Sweeper;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/** Deletes old notices and finished deliveries. */
@Singleton
final class NoticeSweeper extends Sweeper {
    NoticeSweeper(Database database, Clock clock) {
        super("sweeper", database, clock);
    }

    @Override
    protected List<Sql> deleting(Instant old) {
        return List.of(
                Sql.of("delete from deliveries where created_at < ? and state <> 'pending'", old), Sql.of("""
                        delete from notices n where at < ? and not exists (
                            select from deliveries d where d.player_id = n.player_id and d.state = 'pending')""", old));
    }
}
