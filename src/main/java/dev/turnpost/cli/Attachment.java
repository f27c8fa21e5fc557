package dev.turnpost.cli;

import dev.turnpost.store.Database;
import dev.turnpost.store.embedded.EmbeddedPostgres;
import io.agroal.api.AgroalDataSource;
import io.agroal.api.configuration.supplier.AgroalConnectionFactoryConfigurationSupplier;
import io.agroal.api.configuration.supplier.AgroalDataSourceConfigurationSupplier;
import io.agroal.api.security.NamePrincipal;
import io.agroal.api.security.SimplePassword;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** A command's way into the database: the one that is set, the running server's, or the embedded one, started for the occasion. */
final class Attachment implements AutoCloseable {
    private final AgroalDataSource source;
    private final Optional<EmbeddedPostgres> started;

    private Attachment(Function<String, Optional<String>> settings, Optional<EmbeddedPostgres> started) {
        this.started = started;
        AgroalDataSourceConfigurationSupplier configuration = new AgroalDataSourceConfigurationSupplier();
        AgroalConnectionFactoryConfigurationSupplier factory =
                configuration.connectionPoolConfiguration().maxSize(3).connectionFactoryConfiguration();
        factory.jdbcUrl(settings.apply(Settings.URL).orElseThrow()).jdbcProperty("logServerErrorDetail", "false");
        settings.apply("quarkus.datasource.username").ifPresent(user -> factory.principal(new NamePrincipal(user)));
        settings.apply("quarkus.datasource.password")
                .ifPresent(password -> factory.credential(new SimplePassword(password)));
        try {
            this.source = AgroalDataSource.from(configuration);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Refuses a database that no server has used, since that is most likely the wrong one. */
    static Attachment toExisting(Settings settings) {
        Path directory = Path.of(settings.get("turnpost.data-dir"));
        if (settings.find(Settings.URL).isEmpty() && !EmbeddedPostgres.exists(directory)) {
            throw new Failure(
                    "There is no database in " + directory.toAbsolutePath().normalize()
                            + ". Set TURNPOST_DATA_DIR or QUARKUS_DATASOURCE_JDBC_URL as for the server.");
        }
        Attachment attachment = to(settings);
        try {
            attachment.migrations().load().migrate();
            return attachment;
        } catch (RuntimeException failure) {
            attachment.close();
            throw failure;
        }
    }

    static Attachment to(Settings settings) {
        Optional<String> url = settings.find(Settings.URL);
        if (url.isPresent()) {
            Preflight.checkDatabase(url.get(), settings);
            return new Attachment(settings::find, Optional.empty());
        }
        Path directory = Path.of(settings.get("turnpost.data-dir"));
        Optional<Map<String, String>> running = EmbeddedPostgres.ofRunningServer(directory);
        Optional<EmbeddedPostgres> started = running.isPresent()
                ? Optional.empty()
                : Optional.of(EmbeddedPostgres.start(directory, settings.find("turnpost.postgres")));
        Map<String, String> found =
                running.orElseGet(() -> started.orElseThrow().settings());
        return new Attachment(name -> Optional.ofNullable(found.get(name)), started);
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
