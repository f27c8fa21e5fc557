package dev.turnpost.cli;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.embedded.CannotStart;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Words;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;

/** Tries what most often goes wrong at a start, so that it is reported in one line and not in a stack trace. */
final class Preflight {
    private static final String NO_SUCH_TABLE = "42P01";

    /** Settings that have no default, and so are not among the known names. */
    private static final List<String> OPTIONAL_NUMBERS = List.of("turnpost.cached-matches");

    /** A table that exists from the first step of a restore to its last. */
    static final String RESTORE_MARK = "turnpost_restore_under_way";

    private Preflight() {}

    static void checkPort(InetSocketAddress address) {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(address);
        } catch (IOException e) {
            throw new CannotStart("Cannot listen on " + address.getHostString() + ":" + address.getPort() + " ("
                    + e.getMessage() + "). Set QUARKUS_HTTP_PORT or QUARKUS_HTTP_HOST to another.");
        }
    }

    /** A database that cannot be served can still be backed up, or restored into. Returns the migrations that it has had. */
    static List<String> checkDatabase(Function<String, Optional<String>> settings, boolean toServe) {
        String url = settings.apply(StartupSettings.URL).orElseThrow();
        if (!url.startsWith("jdbc:postgresql:") || url.matches("[^?]*@.*")) {
            throw new CannotStart(
                    "QUARKUS_DATASOURCE_JDBC_URL must look like jdbc:postgresql://HOST:PORT/DATABASE. The user and the password have settings of their own.");
        }
        Properties properties = new Properties();
        properties.setProperty("loginTimeout", "10");
        settings.apply("quarkus.datasource.username").ifPresent(user -> properties.setProperty("user", user));
        settings.apply("quarkus.datasource.password")
                .ifPresent(password -> properties.setProperty("password", password));
        try (Connection connection = DriverManager.getConnection(url, properties)) {
            List<String> applied = checkRelease(connection);
            if (toServe) {
                checkServable(connection);
            }
            return applied;
        } catch (SQLException e) {
            // What follows the question mark may hold a password.
            String shown = url.replaceFirst("\\?.*", "");
            throw new CannotStart("Cannot use the database at " + shown + ": "
                    + String.valueOf(e.getMessage()).replace(url, shown));
        }
    }

    private static void checkServable(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet facts = statement.executeQuery("""
            select current_setting('server_encoding'), to_regclass('%s') is not null,
                to_regclass('flyway_schema_history') is not null or has_schema_privilege(current_schema(), 'create')""".formatted(RESTORE_MARK))) {
            facts.next();
            checkEncoding(facts.getString(1));
            if (facts.getBoolean(2)) {
                throw unfinishedRestore();
            }
            if (!facts.getBoolean(3)) {
                throw new CannotStart(
                        "The database user has no permission to create tables. Make it the database's owner, or grant it CREATE on the schema.");
            }
        }
    }

    static void checkEncoding(String encoding) {
        if (!encoding.equals("UTF8")) {
            throw new CannotStart(
                    "The database's encoding is " + encoding
                            + ", which cannot hold every name. Create one with ENCODING 'UTF8'; backup and restore move the data.");
        }
    }

    static boolean isRestoring(Database database) {
        return database.hasRows(Sql.of("select where to_regclass(?) is not null", RESTORE_MARK));
    }

    static void checkNoRestore(Database database) {
        if (isRestoring(database)) {
            throw unfinishedRestore();
        }
    }

    private static CannotStart unfinishedRestore() {
        return new CannotStart(
                "A restore into this database has not finished, so its data is missing. Run restore again.");
    }

    /** An older release would misread, or damage, what a newer one has stored. */
    private static List<String> checkRelease(Connection connection) throws SQLException {
        List<String> applied = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet scripts =
                        statement.executeQuery("select script from flyway_schema_history where type = 'SQL'")) {
            while (scripts.next()) {
                // Quarkus records the folder too, and the commands do not.
                String script = scripts.getString(1).replaceFirst(".*/", "");
                applied.add(script);
                if (Preflight.class.getResource("/db/migration/" + script) == null) {
                    throw new CannotStart("The database comes from a newer release: this one lacks its migration "
                            + script + ". Run that release, or restore a backup from before it.");
                }
            }
        } catch (SQLException e) {
            if (!NO_SUCH_TABLE.equals(e.getSQLState())) {
                throw e;
            }
        }
        return applied;
    }

    static void checkNumbers(StartupSettings settings) {
        List<String> numbers = Lists.concat(
                Lists.filter(settings.names(), name -> name.matches("turnpost\\.(proxies|(caps|rates)\\..+)")),
                Lists.filter(OPTIONAL_NUMBERS, name -> settings.find(name).isPresent()));
        for (String name : numbers) {
            int least = name.startsWith("turnpost.rates.") ? 1 : 0;
            String value = settings.find(name).orElse("");
            if (!value.matches("[0-9]{1,9}") || Integer.parseInt(value) < least) {
                throw new CannotStart(name.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_")
                        + " must be a whole number from " + least + " up, not " + Words.quoted(value) + ".");
            }
        }
    }

    static void checkMail(StartupSettings settings) {
        for (String name : List.of("QUARKUS_MAILER_FROM", "TURNPOST_IMAP_ADDRESS")) {
            settings.find(name.toLowerCase(Locale.ROOT).replace('_', '.'))
                    .filter(address -> !isAddress(address))
                    .ifPresent(address -> {
                        throw new CannotStart(name + " must be one address, such as turns@example.org, not "
                                + Words.quoted(address) + ".");
                    });
        }
        if (settings.find("turnpost.imap.host").isPresent()
                && settings.find("quarkus.mailer.from").isEmpty()) {
            throw new CannotStart(
                    "Replies cannot be read while no mail is sent. Set QUARKUS_MAILER_FROM and QUARKUS_MAILER_HOST too.");
        }
        settings.find("turnpost.public-url")
                .filter(url -> !url.matches("https?://[!-~&&[^?#<>\"]]+"))
                .ifPresent(url -> {
                    throw new CannotStart(
                            "TURNPOST_PUBLIC_URL must look like https://example.org, not " + Words.quoted(url) + ".");
                });
    }

    private static boolean isAddress(String address) {
        try {
            return new InternetAddress(address, true).getAddress().matches("[^@]+@[^@]+");
        } catch (AddressException broken) {
            return false;
        }
    }
}
