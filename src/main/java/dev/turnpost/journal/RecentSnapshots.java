package dev.turnpost.journal;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Wakeup;
import dev.turnpost.db.Worker;
import dev.turnpost.match.Match;
import dev.turnpost.rules.Lists;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Keeps one recent snapshot of each match that is played cold, so that its next load folds few entries. No turn waits for one: they
 * are written afterwards, many at once, and any may be lost.
 */
@Singleton
final class RecentSnapshots extends Worker {
    /** So many entries to fold. With fewer, the writing costs more than the next loads save. */
    private static final int WORTH_ONE = 4;

    private static final int MOST_WAITING = 500;

    private final Database database;
    private final Snapshots snapshots;
    private final Wakeup wakeup;
    private final BlockingQueue<Match> waiting = new LinkedBlockingQueue<>(MOST_WAITING);

    @Inject
    RecentSnapshots(Database database, Snapshots snapshots) {
        this(database, snapshots, Wakeup.atMostTenTimesASecond());
    }

    private RecentSnapshots(Database database, Snapshots snapshots, Wakeup wakeup) {
        super("snapshots", 1, wakeup);
        this.database = database;
        this.snapshots = snapshots;
        this.wakeup = wakeup;
    }

    /** For a turn that is on disk. */
    void note(ColdLoads.Loaded before, Match after) {
        if (before.folded() >= WORTH_ONE
                && !after.room().isOver()
                && !Snapshots.isDue(before.match().version(), after.version())
                && waiting.offer(after)) {
            wakeup.wake();
        }
    }

    @Override
    protected boolean step() {
        List<Match> matches = new ArrayList<>();
        waiting.drainTo(matches);
        // The order in which appends take their locks.
        matches.sort(Comparator.comparing(match -> match.id().value()));
        List<Sql> writes = Lists.map(matches, snapshots::savingLatest);
        if (!writes.isEmpty()) {
            boolean unused = database.tryWrite(database.isSharded() ? Sql.all(writes) : Sql.merged(writes));
        }
        return false;
    }
}
