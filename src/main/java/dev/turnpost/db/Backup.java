package dev.turnpost.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Malformed;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import javax.sql.DataSource;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/**
 * The whole database as one ZIP file that any PostgreSQL can take back: a manifest, and then each table as {@code COPY}
 * writes it. The bundled PostgreSQL has no {@code pg_dump}.
 */
public final class Backup {
    private static final int FORMAT = 1;
    private static final String MANIFEST = "manifest.json";
    private static final int LONGEST_MANIFEST = 1 << 16;

    /** A table comes after those that it refers to. Snapshots are disposable, and Flyway makes its history again. */
    private static final String TABLES = """
            with recursive placed (id, depth) as (
                select oid, 0 from pg_class where relkind = 'r' and relnamespace = current_schema()::regnamespace
                    and relname not in ('snapshots', 'flyway_schema_history')
                union all
                select conrelid, depth + 1 from placed join pg_constraint on confrelid = id and conrelid <> id)
            select id::regclass::text from placed group by id order by max(depth), 1""";

    private Backup() {}

    /**
     * What a backup holds.
     *
     * @param schema the version of the last migration
     */
    public record Manifest(
            int format, String build, String schema, Instant at, int players, int matches, List<String> tables) {}

    /** All of it is read at one moment, while others go on writing. */
    public static Manifest write(DataSource source, String build, Set<String> ownTables, OutputStream out)
            throws SQLException, IOException {
        try (Connection connection = source.getConnection()) {
            boolean sharded = Sessions.setupOf(connection).sharded();
            List<String> tables = Lists.filter(column(connection, TABLES), ownTables::contains);
            connection.setAutoCommit(false);
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            if (sharded) {
                fixTheMoment(connection, source, tables);
            }
            return write(connection, build, tables, out);
        }
    }

    /** Citus has no snapshot of all nodes. So writers wait while the reader takes one on each, on the one connection that it then keeps. */
    private static void fixTheMoment(Connection reader, DataSource source, List<String> tables) throws SQLException {
        try (Connection locker = source.getConnection();
                Statement locking = locker.createStatement();
                Statement reading = reader.createStatement()) {
            reading.execute("set local citus.multi_shard_modify_mode = sequential");
            locker.setAutoCommit(false);
            // The log first, as in an append.
            locking.execute("lock table entries, " + String.join(", ", tables) + " in share mode");
            reading.execute("select count(*) from entries where version = 0 and match_id < '0'");
            locker.commit();
        }
    }

    private static Manifest write(Connection connection, String build, List<String> tables, OutputStream out)
            throws SQLException, IOException {
        Manifest manifest = new Manifest(
                FORMAT,
                build,
                column(
                                connection,
                                "select version from flyway_schema_history where version is not null order by installed_rank desc")
                        .get(0),
                Instant.now(),
                Integer.parseInt(
                        column(connection, "select count(*) from players").get(0)),
                Integer.parseInt(column(connection, "select count(*) from entries where version = 1")
                        .get(0)),
                tables);
        ZipOutputStream zip = new ZipOutputStream(out);
        zip.putNextEntry(new ZipEntry(MANIFEST));
        zip.write(StoredJson.write(Codec.json(manifest)).getBytes(UTF_8));
        for (String table : manifest.tables) {
            zip.putNextEntry(new ZipEntry(table + ".tsv"));
            copying(connection).copyOut("copy " + table + " to stdout (header)", zip);
        }
        zip.finish();
        connection.commit();
        return manifest;
    }

    /** Reads the file to its end, and so tries every checksum. It throws a sentence if the file is not whole. */
    public static Manifest check(InputStream in) throws IOException {
        ZipInputStream zip = new ZipInputStream(in);
        try {
            Manifest manifest = manifest(zip);
            for (String table : manifest.tables) {
                open(zip, table + ".tsv");
                zip.transferTo(OutputStream.nullOutputStream());
            }
            return manifest;
        } catch (ZipException | EOFException | IllegalArgumentException broken) {
            throw new IOException("it is damaged or cut short", broken);
        }
    }

    /** Fills the empty tables of the manifest's schema, in one transaction. An older backup may hold foreign tables too. */
    public static void read(InputStream in, Set<String> ownTables, Connection connection)
            throws SQLException, IOException {
        ZipInputStream zip = new ZipInputStream(in);
        connection.setAutoCommit(false);
        for (String table : manifest(zip).tables) {
            open(zip, table + ".tsv");
            if (ownTables.contains(table)) {
                copying(connection).copyIn("copy " + table + " from stdin (header match)", zip);
            }
        }
        try (Statement statement = connection.createStatement()) {
            statement.execute("analyze");
        }
        connection.commit();
    }

    private static Manifest manifest(ZipInputStream zip) throws IOException {
        ZipEntry first = zip.getNextEntry();
        if (first == null || !first.getName().equals(MANIFEST)) {
            throw new IOException("it is not a backup of Turnpost");
        }
        try {
            Object json = StoredJson.read(new String(zip.readNBytes(LONGEST_MANIFEST), UTF_8));
            if (json instanceof Map<?, ?> fields && fields.get("format") instanceof Integer format && format > FORMAT) {
                throw new IOException("it has format " + format + ", from a newer release than this one");
            }
            return Codec.of(Manifest.class).read(json);
        } catch (UncheckedIOException | Malformed broken) {
            throw new IOException("its manifest is damaged", broken);
        }
    }

    private static void open(ZipInputStream zip, String name) throws IOException {
        ZipEntry entry = zip.getNextEntry();
        if (entry == null || !entry.getName().equals(name)) {
            throw new IOException("it lacks " + name + ", so it is damaged or cut short");
        }
    }

    private static CopyManager copying(Connection connection) throws SQLException {
        return connection.unwrap(PGConnection.class).getCopyAPI();
    }

    private static List<String> column(Connection connection, String query) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }
}
