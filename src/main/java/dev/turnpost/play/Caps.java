package dev.turnpost.play;

import dev.turnpost.match.Cause;
import dev.turnpost.match.Chair;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.readmodels.Lobby;
import dev.turnpost.readmodels.LobbyMatch;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Spelling;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Keeps one player from filling the server. Requests that race may pass a cap by a few. */
@Singleton
public final class Caps {
    private final boolean enabled;
    private final int matches;
    private final int allBotMatches;
    private final int forks;
    private final int imports;
    private final int webhooks;
    private final int streams;
    private final Map<PlayerId, Integer> openStreams = new ConcurrentHashMap<>();

    Caps(
            @ConfigProperty(name = "turnpost.rate-limits") boolean enabled,
            @ConfigProperty(name = "turnpost.caps.matches") int matches,
            @ConfigProperty(name = "turnpost.caps.all-bot-matches") int allBotMatches,
            @ConfigProperty(name = "turnpost.caps.forks") int forks,
            @ConfigProperty(name = "turnpost.caps.imports") int imports,
            @ConfigProperty(name = "turnpost.caps.webhooks") int webhooks,
            @ConfigProperty(name = "turnpost.caps.streams") int streams) {
        this.forks = forks;
        this.imports = imports;
        this.webhooks = webhooks;
        this.streams = streams;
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

    public void checkWebhooks(int held) {
        if (enabled && held >= webhooks) {
            throw new Refusal(
                    Cause.RATE_LIMITED, "You have " + webhooks + " webhooks, which is the most. Delete one first.");
        }
    }

    /** Streams are counted on each node by itself. */
    public void checkStreams(PlayerId player) {
        if (enabled && openStreams.getOrDefault(player, 0) >= streams) {
            throw new Refusal(
                    Cause.RATE_LIMITED, "You have " + streams + " streams open, which is the most. Close one first.");
        }
    }

    public void countStreams(PlayerId player, int change) {
        openStreams.merge(player, change, (open, more) -> open + more == 0 ? null : open + more);
    }

    void checkMaking(PlayerId host, LobbyMatch.Origin origin, Instant now) {
        int most = origin == LobbyMatch.Origin.FORK ? forks : imports;
        if (enabled && Lobby.made(host, origin, now.minus(Duration.ofDays(1))) >= most) {
            throw new Refusal(
                    Cause.RATE_LIMITED,
                    "You have made " + Words.counted(most, Spelling.of(origin)) + " within a day, which is the most.");
        }
    }
}
