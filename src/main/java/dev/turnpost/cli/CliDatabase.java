package dev.turnpost.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnpost.Features;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.embedded.EmbeddedPostgres;
import dev.turnpost.journal.JournalSettings;
import dev.turnpost.journal.PackedMatches;
import dev.turnpost.journal.Rebuild;
import dev.turnpost.rules.Catalogue;
import io.agroal.api.AgroalDataSource;
import io.agroal.api.configuration.supplier.AgroalConnectionFactoryConfigurationSupplier;
import io.agroal.api.configuration.supplier.AgroalDataSourceConfigurationSupplier;
import io.agroal.api.security.NamePrincipal;
import io.agroal.api.security.SimplePassword;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** A command's way into the database: the one that is set, the running server's, or the embedded one, started for the occasion. */
final class CliDatabase implements AutoCloseable {
    private final AgroalDataSource source;
    private final Optional<EmbeddedPostgres> started;

    private CliDatabase(Function<String, Optional<String>> settings, Optional<EmbeddedPostgres> started) {
        this.started = started;
        AgroalDataSourceConfigurationSupplier configuration = new AgroalDataSourceConfigurationSupplier();
        AgroalConnectionFactoryConfigurationSupplier factory =
                configuration.connectionPoolConfiguration().maxSize(3).connectionFactoryConfiguration();
        factory.jdbcUrl(settings.apply(StartupSettings.URL).orElseThrow())
                .jdbcProperty("logServerErrorDetail", "false")
                // Database prepares its own statements where no pooler is in the way.
                .jdbcProperty("prepareThreshold", "0");
        settings.apply("quarkus.datasource.username").ifPresent(user -> factory.principal(new NamePrincipal(user)));
        settings.apply("quarkus.datasource.password")
                .ifPresent(password -> factory.credential(new SimplePassword(password)));
        try {
            this.source = AgroalDataSource.from(configuration);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The database that a server has used, brought up to this release. */
    static CliDatabase toExisting(StartupSettings settings) {
        return toUsed(settings).checked(CliDatabase::migrate);
    }

    /** Refuses a database that no server has used, since that is most likely the wrong one. */
    static CliDatabase toUsed(StartupSettings settings) {
        Path directory = Path.of(settings.get("turnpost.data-dir"));
        String remedy = ". Set TURNPOST_DATA_DIR or QUARKUS_DATASOURCE_JDBC_URL as for the server.";
        if (settings.find(StartupSettings.URL).isEmpty() && !EmbeddedPostgres.exists(directory)) {
            throw new CommandFailure(
                    "There is no database in " + directory.toAbsolutePath().normalize() + remedy);
        }
        return to(settings).checked(connected -> {
            Preflight.checkNoRestore(connected.database());
            if (!connected.hasTables()) {
                throw new CommandFailure("That database is empty" + remedy);
            }
        });
    }

    static CliDatabase to(StartupSettings settings) {
        if (settings.find(StartupSettings.URL).isPresent()) {
            Preflight.checkDatabase(settings::find, false);
            return new CliDatabase(settings::find, Optional.empty());
        }
        Path directory = Path.of(settings.get("turnpost.data-dir"));
        Optional<Map<String, String>> running = EmbeddedPostgres.ofRunningServer(directory);
        Optional<EmbeddedPostgres> started = running.isPresent()
                ? Optional.empty()
                : Optional.of(EmbeddedPostgres.start(directory, settings.find("turnpost.postgres")));
        Map<String, String> found =
                running.orElseGet(() -> started.orElseThrow().settings());
        Function<String, Optional<String>> embedded = name -> Optional.ofNullable(found.get(name));
        return new CliDatabase(embedded, started).checked(connected -> Preflight.checkDatabase(embedded, false));
    }

    private CliDatabase checked(Consumer<CliDatabase> check) {
        try {
            check.accept(this);
            return this;
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    DataSource source() {
        return source;
    }

    boolean hasTables() {
        return database().hasRows(Sql.of("select from pg_tables where schemaname = current_schema()"));
    }

    /** Whether this release has the migration with that version. */
    boolean knows(String schema) {
        return Stream.of(migrations().load().info().all())
                .anyMatch(migration -> migration.getVersion().getVersion().equals(schema));
    }

    void migrateTo(String schema) {
        // The mark of a restore makes the schema look used.
        migrations()
                .baselineOnMigrate(true)
                .baselineVersion("0")
                .target(schema)
                .load()
                .migrate();
    }

    void migrate() {
        migrations().load().migrate();
    }

    /** The tables that this release's migrations make. Any other in the schema is somebody else's. */
    Set<String> ownTables() throws IOException {
        Set<String> tables = new HashSet<>();
        for (MigrationInfo migration : migrations().load().info().all()) {
            try (InputStream script = CliDatabase.class.getResourceAsStream(
                    "/db/migration/" + migration.getScript().replaceFirst(".*/", ""))) {
                if (script != null) {
                    Pattern.compile("create table (\\w+)")
                            .matcher(new String(script.readAllBytes(), UTF_8))
                            .results()
                            .forEach(table -> tables.add(table.group(1)));
                }
            }
        }
        return tables;
    }

    Rebuild rebuild(StartupSettings settings, Catalogue catalogue) {
        JournalSettings build = () -> settings.get("turnpost.build");
        return new Rebuild(
                database(), catalogue, build, Features.projections(database(), new PackedMatches(catalogue, build)));
    }

    Database database() {
        return new Database(source);
    }

    private FluentConfiguration migrations() {
        return Flyway.configure().dataSource(source);
    }

    @Override
    public void close() {
        source.close();
        started.ifPresent(EmbeddedPostgres::close);
    }
}
