package dev.turnpost.store;

import dev.turnpost.match.MatchId;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Commits the appends of different matches together, so that they share their statements and one flush of the disk. */
final class Appender {
    private final Database database;
    private final Convoy<Append, Boolean> convoy = new Convoy<>("appends", this::write);

    private record Append(MatchId match, List<Sql> writes) {}

    Appender(Database database) {
        this.database = database;
    }

    /** False, with nothing stored, if somebody else wrote first. Each of the writes must {@link Sql#canMerge}. */
    CompletableFuture<Boolean> append(MatchId match, List<Sql> writes) {
        return convoy.carry(new Append(match, writes));
    }

    /** A batch that fails is halved until the fault is with the one append that has it. */
    private void write(List<Convoy.Rider<Append, Boolean>> batch) {
        try {
            boolean stored = database.write(merged(batch));
            if (stored || batch.size() == 1) {
                batch.forEach(rider -> rider.answer().complete(stored));
                return;
            }
        } catch (RuntimeException failure) {
            if (Database.isOutage(failure)) {
                throw failure;
            }
            if (batch.size() == 1) {
                batch.get(0).answer().completeExceptionally(failure);
                return;
            }
        }
        write(batch.subList(0, batch.size() / 2));
        write(batch.subList(batch.size() / 2, batch.size()));
    }

    /** In the order of their ids, so that rivals on other nodes take their locks in the same order. */
    private static Sql merged(List<Convoy.Rider<Append, Boolean>> batch) {
        return Sql.merged(batch.stream()
                .map(Convoy.Rider::load)
                .sorted(Comparator.comparing(append -> append.match.value()))
                .flatMap(append -> append.writes.stream())
                .toList());
    }
}
