package dev.turnpost.notices;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Sweeper;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/** Deletes old notices, those of turns that are over, and finished deliveries. */
@Singleton
final class NoticeSweeper extends Sweeper {
    /** Nobody is ever shown them. A later {@code your-turn} or the match's end tells that the turn is over. */
    private static final Sql OF_PAST_TURNS = Sql.of("""
            delete from notices where (player_id, number) in (
                select player_id, number from (
                    select player_id, number, turn,
                        max(number) filter (where type in ('your-turn', 'finished')) over (partition by player_id, match_id) as latest
                    from notices) n
                where turn is not null and number < latest limit 500000)""");

    NoticeSweeper(Database database, Clock clock) {
        super("sweeper", database, clock);
    }

    @Override
    protected List<Sql> deleting(Instant old) {
        return List.of(
                OF_PAST_TURNS,
                Sql.of("delete from deliveries where created_at < ? and state <> 'pending'", old),
                Sql.of("""
                        delete from notices n where at < ? and not exists (
                            select from deliveries d where d.player_id = n.player_id and d.state = 'pending')""", old));
    }
}
