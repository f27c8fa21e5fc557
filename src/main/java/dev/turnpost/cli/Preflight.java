package dev.turnpost.cli;

import dev.turnpost.store.embedded.CannotStart;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.sql.DriverManager;
import java.sql.SQLException;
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
}
