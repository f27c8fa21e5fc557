package dev.turnpost.db;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Refusal;
import io.agroal.api.AgroalDataSource;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGStatement;

/** Runs statements. Outside {@link Transactions}, each call is one transaction and one round trip. */
@Singleton
public final class Database {
    private static final Logger LOG = Logger.getLogger(Database.class);

    /** A key that is taken, {@code lost_race()}, and a deadlock. */
    private static final List<String> LOST_RACE = List.of("23505", "40001", "40P01");

    private final DataSource source;
    private final boolean isTheServers;
    private volatile Sessions.@Nullable Setup setup;

    /** The faults of the last half minute. */
    private final Cache<DatabaseFault, Boolean> recent = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(30))
            .executor(Runnable::run)
            .build();

    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** For the jar's commands, whose statements may take as long as they need. */
    public Database(DataSource source) {
        this(source, false);
    }

    @Inject
    Database(AgroalDataSource pool) {
        this(pool, true);
    }

    private Database(DataSource source, boolean isTheServers) {
        this.source = source;
        this.isTheServers = isTheServers;
    }

    /** Reads the rows of the last statement, if there are several. */
    public <T> List<T> query(Sql sql, RowReader<T> reader) {
        try (Connection connection = source.getConnection();
                PreparedStatement statement = prepared(connection, sql)) {
            statement.execute();
            ResultSet rows = statement.getResultSet();
            while (statement.getMoreResults(Statement.KEEP_CURRENT_RESULT)) {
                rows = statement.getResultSet();
            }
            List<T> read = new ArrayList<>();
            while (rows.next()) {
                read.add(reader.read(rows));
            }
            return read;
        } catch (SQLException e) {
            notice(e);
            throw new IllegalStateException("The database failed to read", e);
        }
    }

    /** The first row, if there is one. */
    public <T> Optional<T> first(Sql sql, RowReader<T> reader) {
        return query(sql, reader).stream().findFirst();
    }

    /** For a query that gives one number. */
    public long count(Sql sql) {
        return first(sql, row -> row.getLong(1)).orElseThrow();
    }

    /** Throws a {@link Refusal}, with nothing written, if another writer got in first. */
    public void write(Sql sql) {
        if (!tryWrite(sql)) {
            throw new Refusal(
                    ErrorCode.UNAVAILABLE, "Another request changed the same thing at the same moment. Try again.");
        }
    }

    /** Returns false, with nothing written, if another writer got in first. */
    @CheckReturnValue
    public boolean tryWrite(Sql sql) {
        try (Connection connection = source.getConnection()) {
            if (setup(connection).sharded()) {
                writeToShards(connection, sql.onShards());
            } else {
                execute(connection, sql);
            }
            return true;
        } catch (SQLException e) {
            if (LOST_RACE.contains(String.valueOf(e.getSQLState()))) {
                return false;
            }
            notice(e);
            throw new IllegalStateException("The database failed to write", e);
        }
    }

    /** Citus would commit each statement of a list by itself. */
    private void writeToShards(Connection connection, Sql sql) throws SQLException {
        boolean isOwnTransaction = connection.getAutoCommit();
        if (isOwnTransaction) {
            connection.setAutoCommit(false);
        }
        try {
            execute(connection, isTheServers ? Sql.all(List.of(Sql.of(Sessions.SHARDED_PRELUDE), sql)) : sql);
        } finally {
            if (isOwnTransaction) {
                // This commits, or after a failure rolls back.
                connection.setAutoCommit(true);
            }
        }
    }

    private void execute(Connection connection, Sql sql) throws SQLException {
        try (PreparedStatement statement = prepared(connection, sql)) {
            statement.execute();
        }
    }

    /** Whether the database has Citus. It blocks only before the first statement. */
    public boolean isSharded() {
        if (setup == null) {
            hasRows(Sql.of("select"));
        }
        return requireNonNull(setup).sharded();
    }

    /**
     * For {@code = any(%s)} with an array of text. A subquery hides the number of keys from PostgreSQL, which then keeps one plan. Citus must
     * see them, to ask only their shards.
     */
    public String keys() {
        return isSharded() ? "?::text[]" : "array(select unnest(?::text[]))";
    }

    /** Whether a failure means that the database is away or too busy, and not that the request or the code is wrong. */
    public static boolean isOutage(Throwable failure) {
        return DatabaseFault.of(failure).isPresent();
    }

    /** Tells the operator of a fault when it begins. It is for Hibernate's failures too. */
    public void notice(Throwable failure) {
        DatabaseFault.of(failure).ifPresent(fault -> {
            if (recent.asMap().put(fault, true) == null && fault != DatabaseFault.LOCKED) {
                LOG.warn(fault.sentence());
            }
            // A connection stays read-only for life, even once the database is not.
            if (fault == DatabaseFault.READ_ONLY && source instanceof AgroalDataSource pool) {
                pool.flush(AgroalDataSource.FlushMode.GRACEFUL);
            }
        });
    }

    boolean hadRecently(DatabaseFault fault) {
        return recent.getIfPresent(fault) != null;
    }

    public boolean hasRows(Sql sql) {
        return !query(sql, row -> true).isEmpty();
    }

    public static Instant time(ResultSet row, String column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }

    public static Optional<Instant> timeIfAny(ResultSet row, String column) throws SQLException {
        return Optional.ofNullable(row.getObject(column, OffsetDateTime.class)).map(OffsetDateTime::toInstant);
    }

    public static List<String> texts(ResultSet row, String column) throws SQLException {
        return List.of((String[]) row.getArray(column).getArray());
    }

    /** These statements go by keys, so one plan suits any values. Hibernate's do not, and are planned each time. */
    private PreparedStatement prepared(Connection connection, Sql sql) throws SQLException {
        PreparedStatement statement =
                connection.prepareStatement(hasPrelude(connection) ? Sessions.PRELUDE + sql.text() : sql.text());
        statement
                .unwrap(PGStatement.class)
                .setPrepareThreshold(setup(connection).pooled() ? 0 : 1);
        int index = 1;
        for (Object parameter : sql.parameters()) {

            for (Object value : parameter instanceof Many many ? many.values() : List.of(parameter)) {
                statement.setObject(index++, value instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : value);
            }
        }
        return statement;
    }

    private boolean hasPrelude(Connection connection) throws SQLException {
        return isTheServers && setup(connection).pooled();
    }

    /** It is asked once, so a pooler or Citus that is put in later takes a restart. */
    private Sessions.Setup setup(Connection connection) throws SQLException {
        Sessions.Setup known = setup;
        if (known == null) {
            known = Sessions.setupOf(connection);
            setup = known;
        }
        return known;
    }
}
