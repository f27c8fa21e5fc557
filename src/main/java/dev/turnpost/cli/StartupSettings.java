package dev.turnpost.cli;

import dev.turnpost.db.embedded.CannotStart;
import dev.turnpost.rules.Words;
import io.smallrye.config.PropertiesConfigSource;
import io.smallrye.config.SmallRyeConfig;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.StreamSupport;

/** The settings that are needed before Quarkus starts, from the same places as Quarkus reads them. */
final class StartupSettings {
    static final String URL = "quarkus.datasource.jdbc.url";

    private final SmallRyeConfig config;

    /** What is {@code given} comes before every other source. */
    StartupSettings(Map<String, String> given) {
        config = new SmallRyeConfigBuilder()
                .addDefaultSources()
                .withSources(new PropertiesConfigSource(given, "given", Integer.MAX_VALUE))
                .addDefaultInterceptors()
                .build();
    }

    Optional<String> find(String name) {
        return config.getOptionalValue(name, String.class);
    }

    String get(String name) {
        return config.getValue(name, String.class);
    }

    InetSocketAddress address() {
        String port = get("quarkus.http.port");
        if (!port.matches("[0-9]{1,5}") || Integer.parseInt(port) > 65_535) {
            throw new CannotStart(
                    "QUARKUS_HTTP_PORT must be a number from 0 to 65535, not " + Words.quoted(port) + ".");
        }
        return new InetSocketAddress(get("quarkus.http.host"), Integer.parseInt(port));
    }

    List<String> names() {
        return StreamSupport.stream(config.getPropertyNames().spliterator(), false)
                .toList();
    }
}
