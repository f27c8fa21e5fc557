package dev.turnpost.db;

import dev.turnpost.match.MatchId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * The one way to claim a job from a table with the columns {@code due_at} and {@code attempts}. A claim moves {@code due_at} on,
 * so a job whose worker fails or dies falls due again by itself.
 *
 * @param key the column that names a job
 * @param order which of the jobs that are due comes first
 * @param lease in SQL: how many seconds a claim lasts
 */
public record JobQueue(String table, String key, String order, String lease) {
    /** A lease of 10 s, then 20 s and so on, which is also the back-off of a job that keeps failing. */
    public static final String DOUBLING = "10 * 2 ^ least(attempts, 8)";

    /** So that a few locked rows do not hold up the jobs behind them. */
    private static final int SPARE_CANDIDATES = 8;

    public static JobQueue ofMatches(String table, String order) {
        return new JobQueue(table, "match_id", order, DOUBLING);
    }

    public List<MatchId> claimMatches(Database database, int most, Instant now) {
        return claim(database, most, now, row -> new MatchId(row.getString(key)));
    }

    /** Citus locks rows on one shard at a time, so there the jobs are looked for first, and then claimed one by one. */
    public <T> List<T> claim(Database database, int most, Instant now, Database.RowReader<T> reader) {
        if (!Shards.spreads(table) || !database.isSharded()) {
            return database.query(claiming(most, now, Sql.of("true")), reader);
        }
        List<T> claimed = new ArrayList<>();
        Sql due = Sql.of(
                "select match_id from " + table + " where due_at <= ? order by " + order + " limit ?",
                now,
                most + SPARE_CANDIDATES);
        for (String match : database.query(due, row -> row.getString(1))) {
            if (claimed.size() < most) {
                claimed.addAll(database.query(claiming(1, now, Sql.of("match_id = ?", match)), reader));
            }
        }
        return claimed;
    }

    /** Returns the rows that it claims, of those that meet the condition. */
    public Sql claiming(int most, Instant now, Sql condition) {
        // Citus refuses to add an interval that depends on the row.
        return Sql.of(
                        "update " + table + " set attempts = attempts + 1, due_at = to_timestamp(? + " + lease + ")",
                        now.toEpochMilli() / 1000.0)
                .followedBy(
                        "where " + key + " = any(array(select " + key + " from " + table + " where due_at <= ?", now)
                .followedBy("and " + condition.text(), condition.parameters().toArray())
                .followedBy("order by " + order + " limit ? for update skip locked))", most)
                .followedBy(
                        "and " + condition.text() + " returning *",
                        condition.parameters().toArray());
    }

    /** After a clock that ran ahead has been set right: what was queued or claimed meanwhile is due now. */
    public Sql hastening(Instant now) {
        return Sql.of("update " + table + " set due_at = ? where due_at > ?", now, now);
    }
}
