package dev.turnpost.db;

import io.agroal.api.AgroalPoolInterceptor;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.postgresql.PGConnection;

/**
 * The settings under which the server's statements run. Behind a pooler, each transaction may get another of PostgreSQL's sessions, so
 * nothing may be left in one: no setting, and no prepared statement.
 */
@Singleton
final class Sessions implements AgroalPoolInterceptor {
    /** They end a statement before the socket's time-out does, which would leave it waiting in the database beside its successor. */
    private static final String TIME_OUTS =
            "set_config('lock_timeout', '3s', %1$s), set_config('statement_timeout', '28s', %1$s)";

    /** A prepared statement keeps its plan. One that was made while a table was small would read it whole as it grows. */
    private static final String INDEXES_ALONE =
            "set enable_seqscan = off; set enable_mergejoin = off; set enable_hashjoin = off; set jit = off";

    /** For one transaction behind a pooler. */
    static final String PRELUDE = "select set_config('jit', 'off', true), " + TIME_OUTS.formatted(true) + ";\n";

    /** For one transaction on Citus, whose workers have sessions of their own. */
    static final String SHARDED_PRELUDE =
            "set local citus.propagate_set_commands = local; set local lock_timeout = '3s'";

    /** What stands between this node and its tables. */
    record Setup(boolean pooled, boolean sharded) {}

    static Setup setupOf(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet citus = statement.executeQuery("select from pg_extension where extname = 'citus'")) {
            return new Setup(isPooled(connection), citus.next());
        }
    }

    /** A pooler greets a client with a process id of its own making. */
    private static boolean isPooled(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet process = statement.executeQuery("select pg_backend_pid()")) {
            return process.next()
                    && process.getInt(1)
                            != connection.unwrap(PGConnection.class).getBackendPID();
        }
    }

    @Override
    public void onConnectionCreate(Connection connection) {
        try (Statement statement = connection.createStatement()) {
            if (!isPooled(connection)) {
                statement.execute(INDEXES_ALONE + "; select " + TIME_OUTS.formatted(false));
            }
        } catch (SQLException e) {
            throw new IllegalStateException("The database failed to open a session", e);
        }
    }
}
