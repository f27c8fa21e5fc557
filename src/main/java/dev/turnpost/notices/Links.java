package dev.turnpost.notices;

import dev.turnpost.match.MatchId;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The addresses at which people reach this server. */
@Singleton
public final class Links {
    private final Optional<String> publicUrl;

    Links(@ConfigProperty(name = "turnpost.public-url") Optional<String> publicUrl) {
        this.publicUrl = publicUrl.map(url -> url.replaceFirst("/+$", ""));
    }

    public String match(MatchId id) {
        return to("/matches/" + id);
    }

    public String to(String path) {
        return publicUrl.orElseGet(Links::listeningAddress) + path;
    }

    /** Read late, since a port of 0 is replaced only once the server listens. */
    private static String listeningAddress() {
        Config config = ConfigProvider.getConfig();
        String host = config.getValue("quarkus.http.host", String.class);
        return "http://" + (host.equals("0.0.0.0") ? "localhost" : host.contains(":") ? "[" + host + "]" : host) + ":"
                + config.getValue("quarkus.http.port", String.class);
    }
}
