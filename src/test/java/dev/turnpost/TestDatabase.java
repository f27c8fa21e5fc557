package dev.turnpost;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.turnpost.db.Database;
import dev.turnpost.db.embedded.EmbeddedPostgres;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.ConfigProvider;
import org.postgresql.ds.PGSimpleDataSource;

/** One real PostgreSQL for all the tests that boot Quarkus: an embedded one, or the one that {@code -Ddatabase.url} names. */
@QuarkusTestResource(TestDatabase.class)
public class TestDatabase implements QuarkusTestResourceLifecycleManager {
    private Path folder;
    private EmbeddedPostgres postgres;

    @Override
    public Map<String, String> start() {
        try {
            folder = Files.createTempDirectory("turnpost-test");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        postgres = named().isPresent() ? null : EmbeddedPostgres.start(folder, Optional.empty());
        var settings = new HashMap<>(named().orElseGet(() -> postgres.settings()));
        settings.put("quarkus.http.test-port", "0");
        settings.put("turnpost.bcrypt-cost", "4");
        settings.put("turnpost.bots.effort", "1");
        // All the tests come from one address. OperatingIT tries the rates.
        Stream.of(
                        "frames",
                        "sign-ups",
                        "sign-ins",
                        "wrong-passwords",
                        "resets",
                        "writes",
                        "pictures",
                        "device-codes",
                        "device-polls",
                        "results")
                .forEach(rate -> settings.put("turnpost.rates." + rate, "1000000"));
        settings.put("turnpost.caps.streams", "3");
        settings.put("turnpost.upload-time", "PT5S");
        settings.put("turnpost.caps.forks", "3");
        settings.put("turnpost.caps.tokens", "6");
        settings.put("turnpost.caps.imports", "3");
        settings.put("turnpost.webhooks.allow-private", "true");
        settings.put("turnpost.caps.matches", "40");
        settings.put("turnpost.caps.all-bot-matches", "2");
        return settings;
    }

    @Override
    public void stop() {
        if (postgres != null) {
            postgres.close();
        }
        org.assertj.core.util.Files.delete(folder.toFile());
    }

    /** The settings of the database that the build was pointed at, if it was. */
    public static Optional<Map<String, String>> named() {
        return Optional.ofNullable(System.getProperty("database.url"))
                .map(url -> Map.of(
                        "quarkus.datasource.jdbc.url", url,
                        "quarkus.datasource.username", System.getProperty("database.user", "turnpost"),
                        "quarkus.datasource.password", System.getProperty("database.password", "none")));
    }

    /** For a test that rigs PostgreSQL itself, or counts on how one server does its work. */
    public static void assumeEmbedded() {
        assumeTrue(named().isEmpty(), "The tests were pointed at another database");
    }

    public static Database at(EmbeddedPostgres postgres) {
        return at(postgres.settings());
    }

    /** With a new connection for each statement. */
    public static Database at(Map<String, String> settings) {
        var source = new PGSimpleDataSource();
        source.setUrl(settings.get("quarkus.datasource.jdbc.url"));
        source.setUser(settings.get("quarkus.datasource.username"));
        source.setPassword(settings.get("quarkus.datasource.password"));
        return new Database(source);
    }

    /** Those of the tests' server. */
    public static Map<String, String> settings() {
        return Stream.of("jdbc.url", "username", "password")
                .map("quarkus.datasource."::concat)
                .collect(Collectors.toMap(
                        name -> name, name -> ConfigProvider.getConfig().getValue(name, String.class)));
    }

    /** A connection beside the server's pool, as an operator's would be. */
    public static Connection connect(Map<String, String> settings) throws SQLException {
        return DriverManager.getConnection(
                settings.get("quarkus.datasource.jdbc.url"),
                settings.get("quarkus.datasource.username"),
                settings.get("quarkus.datasource.password"));
    }
}
