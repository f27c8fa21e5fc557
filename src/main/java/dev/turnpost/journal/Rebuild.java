package dev.turnpost.journal;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.log.ClockEvent;
import dev.turnpost.match.time.Clocks;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Makes the read models and snapshots again from the log, one match to a transaction, while others go on writing. */
public final class Rebuild {
    private static final int AT_ONCE = 1_000;
    private static final int MOST_ATTEMPTS = 50;

    private final Database database;
    private final Snapshots snapshots;
    private final EventStore store;
    private final List<Projection> projections;

    public Rebuild(Database database, Catalogue catalogue, JournalSettings settings, List<Projection> projections) {
        this.projections = projections;
        this.database = database;
        this.snapshots = new Snapshots(database, catalogue, settings);
        this.store = new EventStore(database, snapshots, catalogue);
    }

    public long matches() {
        return database.count(Sql.of("select count(*) from entries where version = 1"));
    }

    /**
     * Returns why each match that it had to leave as it was could not be read.
     *
     * @param withoutGame is given each match that is left as it is because its game is not loaded, which is no failure
     */
    public List<String> run(Runnable afterEach, Consumer<MatchId> withoutGame) {
        List<String> failures = new ArrayList<>();
        for (List<MatchId> page = after("");
                !page.isEmpty();
                page = after(page.get(page.size() - 1).value())) {
            for (MatchId id : page) {
                try {
                    insist(() -> remaking(store.fromScratch(id)));
                } catch (RuntimeException failure) {
                    if (Database.isOutage(failure)) {
                        throw failure;
                    }
                    if (failure instanceof Refusal refusal && refusal.cause() == ErrorCode.GAME_UNAVAILABLE) {
                        withoutGame.accept(id);
                    } else {
                        failures.add("Match " + id + ": " + failure.getMessage());
                    }
                }
                afterEach.run();
            }
        }
        finish();
        projections.forEach(projection -> projection.rebuildOwn(this::insist));
        return failures;
    }

    /**
     * Cuts a log at its first hole, since the entries behind that were decided on a history that is lost. They are kept in
     * {@code cut_entries}. The clocks get back the time since the last entry that stays.
     *
     * @return how many entries were cut
     */
    public int repair(MatchId id, Instant now) {
        List<Integer> versions = database.query(
                Sql.of("select version from entries where match_id = ? order by version", id.value()),
                row -> row.getInt(1));
        int whole = (int) IntStream.range(0, versions.size())
                .takeWhile(i -> versions.get(i) == i + 1)
                .count();
        if (versions.isEmpty()) {
            throw new Refusal(ErrorCode.NOT_FOUND, "There is no such match.");
        }
        if (whole < versions.size()) {
            database.write(Sql.all(List.of(
                    allowingDeletes(database),
                    Sql.of(
                            "with cut as (delete from entries where match_id = ? and version > ? returning *) insert into cut_entries select match_id, version, ?, to_jsonb(cut) from cut",
                            id.value(),
                            whole,
                            now),
                    Sql.of("delete from receipts where match_id = ? and last_version > ?", id.value(), whole),
                    Snapshots.dropping(id))));
            store.latest(id)
                    .map(match ->
                            Clocks.restore(match, List.of(new ClockEvent.TimeRestored(match.updatedAt(), now)), now))
                    .filter(change -> !change.entries().isEmpty())
                    .ifPresent(change -> store.append(change, List.of()).join());
        }
        if (whole > 0) {
            insist(() -> remaking(store.fromScratch(id)));
        }
        finish();
        return versions.size() - whole;
    }

    /** Lets its transaction delete entries. Citus takes only the one form of a setting to its workers, where the trigger runs. */
    static Sql allowingDeletes(Database database) {
        return Sql.of(
                database.isSharded()
                        ? "set local citus.propagate_set_commands = local; set local turnpost.repairing = 'on'"
                        : "select set_config('turnpost.repairing', 'on', true)");
    }

    private void finish() {
        for (String table : Lists.plus(
                projections.stream().flatMap(it -> it.tables().stream()).toList(), "snapshots")) {
            List<String> page = List.of("");
            do {
                page = database.query(
                        Sql.of(
                                "select distinct match_id from " + table
                                        + " where match_id > ? order by match_id limit ?",
                                page.get(page.size() - 1),
                                AT_ONCE),
                        row -> row.getString(1));
                withoutLog(page).forEach(id -> insist(() -> Sql.delete(table, new MatchId(id))));
            } while (!page.isEmpty());
        }
        projections.stream().flatMap(it -> it.finishing().stream()).forEach(write -> insist(() -> write));
    }

    private List<String> withoutLog(List<String> ids) {
        Object keys = ids.toArray(String[]::new);
        return Lists.minusEach(
                ids,
                database.query(
                        Sql.of("select match_id from entries where match_id = any(?) and version = 1", keys),
                        row -> row.getString(1)));
    }

    private List<MatchId> after(String id) {
        return database.query(
                Sql.of(
                        "select match_id from entries where version = 1 and match_id > ? order by match_id limit ?",
                        id,
                        AT_ONCE),
                row -> new MatchId(row.getString(1)));
    }

    Sql remaking(List<Match> versions) {
        Match match = versions.get(versions.size() - 1);
        String id = match.id().value();
        List<Sql> writes = new ArrayList<>();
        // The last commit of the run waits for the disk, and so for all before it.
        writes.add(Sql.of("select set_config('synchronous_commit', 'off', true)"));
        projections.forEach(projection -> writes.addAll(projection.rebuilding(match)));
        writes.add(Snapshots.dropping(match.id()));
        writes.add(snapshots.saving(match.id(), versions));

        // By now this holds a row that every append of the match writes, so an append that it cannot see will come
        // after it.
        writes.add(Sql.of("select lost_race() from entries where match_id = ? and version > ?", id, match.version()));
        return Sql.all(writes);
    }

    private void insist(Supplier<Sql> write) {
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            if (database.tryWrite(write.get())) {
                return;
            }
        }
        throw new IllegalStateException("Others kept writing first");
    }
}
