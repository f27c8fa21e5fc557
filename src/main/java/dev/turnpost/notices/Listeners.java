package dev.turnpost.notices;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.match.PlayerId;
import dev.turnpost.players.Accounts;
import jakarta.inject.Singleton;
import java.util.List;

/** Nobody would read the {@code your-turn} of a player who has no confirmed address and has never listened, so they get none. */
@Singleton
public final class Listeners {
    /** An append holds it from asking who listens to its commit, so that a new listener can wait for those that passed them over. */
    static final Sql ASKING = Sql.of("select pg_advisory_xact_lock_shared(hashtext('turnpost.listeners'))");

    private static final Sql AWAITING_APPENDS = Sql.of("select pg_advisory_xact_lock(hashtext('turnpost.listeners'))");

    private final Database database;

    Listeners(Database database) {
        this.database = database;
    }

    /** From now on the player gets a notice of each turn. Any earlier turn that is still theirs is in their inbox. */
    public void add(PlayerId player) {
        if (database.hasRows(Sql.of("select from players where id = ? and not listening", player.value()))) {
            database.write(Sql.all(List.of(Accounts.listening(player), AWAITING_APPENDS)));
        }
    }
}
