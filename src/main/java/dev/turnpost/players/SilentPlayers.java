package dev.turnpost.players;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.turnpost.db.Sql;
import dev.turnpost.match.PlayerId;
import dev.turnpost.rules.Lists;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;

/**
 * The players who, when their tokens were last looked up, had no confirmed address and had never {@link Accounts#listening listened}.
 * That may have changed since, so a write that relies on it has a {@link #guard}.
 */
@Singleton
public final class SilentPlayers {
    private static final int MOST_REMEMBERED = 10_000;

    private final Cache<PlayerId, Boolean> known = Caffeine.newBuilder()
            .maximumSize(MOST_REMEMBERED)
            .executor(Runnable::run)
            .build();

    void note(PlayerId player, boolean isSilent) {
        if (isSilent) {
            known.put(player, true);
        } else {
            known.invalidate(player);
        }
    }

    public boolean includes(PlayerId player) {
        return known.getIfPresent(player) != null;
    }

    /** For when a guard may have failed. */
    public void doubt(Collection<PlayerId> players) {
        known.invalidateAll(players);
    }

    /** Fails its transaction, as a lost race, unless all of these are still silent. */
    public static Sql guard(List<PlayerId> players) {
        return Sql.withColumns(
                "select lost_race() from players where id = any(?::text[]::uuid[]) and (confirmed or listening)",
                Lists.map(players, player -> List.of(player.value())));
    }
}
