package dev.turnpost.updates;

import dev.turnpost.db.ChangeWatcher;
import dev.turnpost.db.Database;
import dev.turnpost.journal.Reaction;
import dev.turnpost.match.Change;
import dev.turnpost.match.PlayerId;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;

/** Wakes the clients who wait for any of a player's matches to change. */
@Singleton
public final class UpdateWatcher extends ChangeWatcher implements Reaction {
    /** The last number, and one more if there is something to be numbered. */
    private static final String COUNTER = """
            with asked as (select ?::uuid[] as players)
            select p::text, (select coalesce(max(number), 0) from match_updates where player_id = p) + (p = any(array(
                select distinct player_id from followed_matches f join lobby l using (match_id)
                where player_id = any(array(select unnest(players) from asked)) and l.version <> f.version)))::int
            from asked, unnest(players) p""";

    UpdateWatcher(Database database) {
        super("update-watcher", database, COUNTER);
    }

    public Uni<Void> beyond(PlayerId player, long number) {
        return beyond(player.value().toString(), number);
    }

    @Override
    public void committed(Change change) {
        MatchUpdates.followers(change.after().room())
                .forEach(player -> touched(player.value().toString()));
    }
}
