package dev.turnpost.db;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Deletes a feature's rows once they are 30 days old, which is how long a stream can be resumed. */
public abstract class Sweeper extends Worker {
    private static final Duration KEPT = Duration.ofDays(30);

    private final Database database;
    private final Clock clock;

    protected Sweeper(String name, Database database, Clock clock) {
        super(name, 1, new Wakeup(Duration.ofHours(1)));
        this.database = database;
        this.clock = clock;
    }

    protected abstract List<Sql> deleting(Instant old);

    @Override
    protected boolean step() {
        database.write(Sql.all(deleting(clock.instant().minus(KEPT))));
        return false;
    }
}
