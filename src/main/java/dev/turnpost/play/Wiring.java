package dev.turnpost.play;

import dev.turnpost.rules.Catalogue;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.ZoneOffset;

@Singleton
final class Wiring {
    @Produces
    @Singleton
    Catalogue catalogue() {
        return Catalogue.installed();
    }

    /** Whole milliseconds, so that a time reads the same after it has been stored. */
    @Produces
    @Singleton
    @io.quarkus.arc.DefaultBean
    Clock clock() {
        return Clock.tickMillis(ZoneOffset.UTC);
    }
}
