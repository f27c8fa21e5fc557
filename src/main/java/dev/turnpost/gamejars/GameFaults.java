package dev.turnpost.gamejars;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Worker;
import dev.turnpost.match.MatchId;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.ExecutorService;

/** The matches in which a player has run into a fault of the game's code, for the operator's list. */
@Singleton
public final class GameFaults {
    private final Database database;
    private final ExecutorService workers;

    GameFaults(Database database, ExecutorService workers) {
        this.database = database;
        this.workers = workers;
    }

    /** It does not block. */
    public void note(MatchId match) {
        workers.execute(() ->
                Worker.attempt("Noting a game's fault", () -> database.write(Sql.of("""
                insert into game_faults select match_id, version from lobby where match_id = ?
                on conflict (match_id) do update set version = excluded.version""", match.value()))));
    }

    /** Those that have not moved on since. */
    public List<MatchId> standing(int most) {
        return database.query(
                Sql.of(
                        "select match_id from game_faults join lobby using (match_id, version) where status in ('OPEN', 'RUNNING') limit ?",
                        most),
                row -> new MatchId(row.getString(1)));
    }

    public void forget(MatchId match) {
        database.write(Sql.delete("game_faults", match));
    }
}
