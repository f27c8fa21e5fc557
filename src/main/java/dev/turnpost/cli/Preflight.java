package dev.turnpost.cli;

import dev.turnpost.rules.Words;
import dev.turnpost.store.embedded.CannotStart;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Properties;

/** Tries what most often goes wrong at a start, so that it is reported in one line and not in a stack trace. */
final class Preflight {
    private Preflight() {}

    static void checkPort(InetSocketAddress address) {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(address);
        } catch (IOException e) {
            throw new CannotStart("Cannot listen on " + address.getHostString() + ":" + address.getPort() + " ("
                    + e.getMessage() + "). Set QUARKUS_HTTP_PORT or QUARKUS_HTTP_HOST to another.");
        }
    }

    static void checkDatabase(String url, Settings settings) {
        if (!url.startsWith("jdbc:postgresql:") || url.matches("[^?]*@.*")) {
            throw new CannotStart(
                    "QUARKUS_DATASOURCE_JDBC_URL must look like jdbc:postgresql://HOST:PORT/DATABASE. The user and the password have settings of their own.");
        }
        Properties properties = new Properties();
        properties.setProperty("loginTimeout", "10");
        settings.find("quarkus.datasource.username").ifPresent(user -> properties.setProperty("user", user));
        settings.find("quarkus.datasource.password")
                .ifPresent(password -> properties.setProperty("password", password));
        try {
            DriverManager.getConnection(url, properties).close();
        } catch (SQLException e) {
            // What follows the question mark may hold a password.
            String shown = url.replaceFirst("\\?.*", "");
            throw new CannotStart("Cannot use the database at " + shown + ": "
                    + String.valueOf(e.getMessage()).replace(url, shown));
        }
    }

    static void checkMail(Settings settings) {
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
