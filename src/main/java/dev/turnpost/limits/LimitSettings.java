package dev.turnpost.limits;

import io.smallrye.config.ConfigMapping;
import java.time.Duration;
import java.util.Map;

@ConfigMapping(prefix = "turnpost")
public interface LimitSettings {
    /** False lifts the caps and rates of players and addresses, for benchmarks. */
    boolean rateLimits();

    /** How many reverse proxies stand in front of the server. */
    int proxies();

    /** How long a request's body may take to arrive. An import has thirty times as long, but may not pause for longer. */
    Duration uploadTime();

    CapSettings caps();

    /** By the name of a {@link RateLimits.Limit}. */
    Map<String, Integer> rates();

    interface CapSettings {
        int matches();

        int allBotMatches();

        int forks();

        int imports();

        int invitations();

        int guests();

        int blocks();

        int reports();

        int tournaments();

        int tournamentEntries();

        int webhooks();

        int tokens();

        int streams();

        int requests();

        int waiting();

        int waitingPerAddress();
    }
}
