package dev.turnpost.endings;

import dev.turnpost.db.ChangeWatcher;
import dev.turnpost.db.Database;
import dev.turnpost.journal.Reaction;
import dev.turnpost.match.Change;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;

/** Wakes the clients who wait for a public match to end. */
@Singleton
public final class EndingWatcher extends ChangeWatcher implements Reaction {
    private static final String KEY = "endings";

    EndingWatcher(Database database) {
        super(
                "ending-watcher",
                database,
                "select unnest(?::text[]), (select coalesce(max(number), 0) from endings) + (select count(*) from endings where number is null)");
    }

    public Uni<Void> beyond(int number) {
        return beyond(KEY, number);
    }

    @Override
    public void committed(Change change) {
        if (Endings.counts(change.after())) {
            touched(KEY);
        }
    }
}
