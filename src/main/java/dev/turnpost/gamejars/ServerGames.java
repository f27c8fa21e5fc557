package dev.turnpost.gamejars;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Refusal;
import dev.turnpost.rules.Catalogue;
import io.smallrye.config.ConfigMapping;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** The games of a running server. A fault in one is logged for the operator, and refused to the player without its details. */
@Singleton
final class ServerGames {
    private static final Logger LOG = Logger.getLogger(ServerGames.class);

    /** One fault may come up with every request, and is logged once a minute. */
    private final Cache<List<StackTraceElement>, Boolean> logged = Caffeine.newBuilder()
            .maximumSize(1_000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();

    @ConfigMapping(prefix = "turnpost")
    public interface Settings {
        Optional<Path> gamesDir();
    }

    @Produces
    @Singleton
    Catalogue catalogue(Settings settings) {
        Catalogue catalogue = GameFolder.catalogue(settings.gamesDir(), LOG::warn, this::refusal);
        settings.gamesDir().ifPresent(folder -> LOG.infof("Games: %s.", String.join(", ", catalogue.ids())));
        return catalogue;
    }

    private Refusal refusal(GameFault fault) {
        List<StackTraceElement> place = Stream.of(
                        requireNonNull(fault.getCause()).getStackTrace())
                .limit(8)
                .toList();
        if (logged.asMap().putIfAbsent(place, true) == null) {
            LOG.error(fault.getMessage(), fault.getCause());
        }
        return new Refusal(
                ErrorCode.GAME_FAILED,
                "The code of this game has failed. The server has logged that for its operator.");
    }
}
