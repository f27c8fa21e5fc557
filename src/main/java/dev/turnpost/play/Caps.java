package dev.turnpost.play;

import dev.turnpost.match.Cause;
import dev.turnpost.match.Chair;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.readmodels.Lobby;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Keeps one player from filling the server. Requests that race may pass a cap by a few. */
@Singleton
final class Caps {
    private final boolean enabled;
    private final int matches;
    private final int allBotMatches;

    Caps(
            @ConfigProperty(name = "turnpost.rate-limits") boolean enabled,
            @ConfigProperty(name = "turnpost.caps.matches") int matches,
            @ConfigProperty(name = "turnpost.caps.all-bot-matches") int allBotMatches) {
        this.enabled = enabled;
        this.matches = matches;
        this.allBotMatches = allBotMatches;
    }

    void checkJoining(PlayerId player) {
        if (enabled && Lobby.unfinished(player) >= matches) {
            throw new Refusal(
                    Cause.RATE_LIMITED,
                    "You have " + matches + " unfinished matches, which is the most. Finish or leave one first.");
        }
    }

    void checkCreating(PlayerId host, List<Chair> chairs) {
        checkJoining(host);
        if (enabled
                && chairs.stream().allMatch(chair -> chair.bot().isPresent())
                && Lobby.unfinishedAllBot(host) >= allBotMatches) {
            throw new Refusal(
                    Cause.RATE_LIMITED,
                    "You have " + allBotMatches
                            + " unfinished matches of bots alone, which is the most. Wait for one to end.");
        }
    }
}
