package dev.turnpost.play;

import dev.turnpost.match.Cause;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.SeenEntry;
import dev.turnpost.match.SeenMatch;
import dev.turnpost.store.EventStore;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Reads matches as a caller may see them. */
@Singleton
public final class Archive {
    private final EventStore store;

    Archive(EventStore store) {
        this.store = store;
    }

    /** The match now, or as it stood at a version. */
    public SeenMatch match(MatchId id, Optional<PlayerId> caller, Optional<Integer> at) {
        Match latest = visible(store.latest(id), caller);
        int version = at.orElse(latest.version());
        if (version > latest.version()) {
            throw new Refusal(
                    Cause.NOT_FOUND,
                    "There is no version " + version + " yet: the match is at version " + latest.version() + ".");
        }
        return new SeenMatch(version == latest.version() ? latest : store.at(id, version), caller);
    }

    public List<SeenEntry> log(MatchId id, Optional<PlayerId> caller, int after, int limit) {
        Match latest = visible(store.latest(id), caller);
        SeenMatch seen = new SeenMatch(latest, caller);
        return store.entries(latest, after, (int) Math.min(latest.version(), (long) after + limit)).stream()
                .map(seen::see)
                .toList();
    }

    static Match visible(Optional<Match> latest, Optional<PlayerId> caller) {
        return latest.filter(match -> match.room().isVisibleTo(caller)).orElseThrow(Refusal::noSuchMatch);
    }
}
