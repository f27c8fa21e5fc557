package dev.turnpost.notices;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Whether this server sends mail, and from where. */
@Singleton
public final class MailSettings {
    private final Optional<String> from;
    private final Duration quiet;

    MailSettings(
            @ConfigProperty(name = "quarkus.mailer.from") Optional<String> from,
            @ConfigProperty(name = "turnpost.mail.quiet") Duration quiet) {
        this.from = from;
        this.quiet = quiet;
    }

    public boolean isOn() {
        return from.isPresent();
    }

    /** With a display name, if it was given one. */
    public String from() {
        return from.orElseThrow();
    }

    /** How long after a player's own move mail about that match is held, since they may still be at the table. */
    public Duration quiet() {
        return quiet;
    }
}
