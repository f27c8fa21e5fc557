package dev.turnpost.play;

import dev.turnpost.guests.Guests;
import dev.turnpost.journal.EventStore;
import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.Status;
import dev.turnpost.match.view.SeenEntry;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.match.view.Steps;
import dev.turnpost.match.view.Wording;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads matches as a caller may see them. */
@Singleton
public final class MatchReader {
    private final EventStore store;
    private final MatchTitles titles;

    private final Guests guests;
    private final Catalogue catalogue;

    MatchReader(EventStore store, MatchTitles titles, Guests guests, Catalogue catalogue) {
        this.catalogue = catalogue;
        this.guests = guests;
        this.titles = titles;
        this.store = store;
    }

    /** The match now, or as it stood at a version. */
    public SeenMatch match(MatchId id, Optional<PlayerId> caller, Optional<Integer> at) {
        return match(id, caller, at, Optional.empty());
    }

    /** For a list of matches, in which one is left out if it is damaged, its game fails, or it is no longer the player's. */
    public <T> Optional<T> ifReadable(MatchId id, PlayerId player, Function<SeenMatch, Optional<T>> reading) {
        try {
            return reading.apply(match(id, Optional.of(player), Optional.empty()));
        } catch (Refusal refusal) {
            if (refusal.cause() == ErrorCode.UNAVAILABLE) {
                throw refusal;
            }
            return Optional.empty();
        }
    }

    /** {@code as} borrows a seat's view of a match that is over. */
    public SeenMatch match(MatchId id, Optional<PlayerId> caller, Optional<Integer> at, Optional<Seat> as) {
        Match latest = store.visible(id, caller);
        return SeenMatch.as(as, at(latest, at), latest, caller);
    }

    /** The match after the first {@code step} events of the entry that made that version. */
    public SeenMatch partway(SeenMatch version, int step) {
        Match after = store.at(version.id(), version.version());
        Steps steps = new Steps(
                Optional.of(after.version() - 1)
                        .filter(earlier -> earlier > 0)
                        .map(earlier -> store.at(after.id(), earlier)),
                store.entries(after, after.version() - 1, after.version()).get(0),
                version,
                store.history(after.id()));
        if (step > steps.count()) {
            throw new Refusal(
                    ErrorCode.NOT_FOUND,
                    "There is no step " + step + ": version " + after.version() + " has "
                            + Words.counted(steps.count(), "event") + ".");
        }
        return steps.after(step);
    }

    /** An open match as somebody who holds its invite code, or a guest's, may see it. */
    public Optional<SeenMatch> room(MatchId id, Optional<PlayerId> caller, String invite) {
        return store.latest(id)
                .filter(match -> match.room().status() == Status.OPEN
                        && (match.room().terms().admits(invite)
                                || guests.seat(id, invite).isPresent()))
                .map(match -> new SeenMatch(match, caller));
    }

    Match at(Match latest, Optional<Integer> at) {
        int version = at.orElse(latest.version());
        if (version > latest.version()) {
            throw new Refusal(
                    ErrorCode.NOT_FOUND,
                    "There is no version " + version + " yet: the match is at version " + latest.version() + ".");
        }
        return version == latest.version() ? latest : store.at(latest.id(), version);
    }

    public List<SeenEntry> log(MatchId id, Optional<PlayerId> caller, int after, int limit) {
        return log(id, caller, after, limit, Optional.empty());
    }

    public List<SeenEntry> log(MatchId id, Optional<PlayerId> caller, int after, int limit, Optional<Seat> as) {
        Match latest = store.visible(id, caller);
        return log(SeenMatch.as(as, latest, latest, caller), after, (int)
                Math.min(latest.version(), (long) after + limit));
    }

    /** The entries after one version and up to another, through the eyes of a match that the caller may see. */
    public List<SeenEntry> log(SeenMatch seen, int after, int upTo) {
        Wording wording = titles.wording(seen);
        return Lists.map(
                store.entries(seen.id(), catalogue.get(seen.game().id()), after, upTo),
                entry -> wording.of(seen.see(entry)));
    }
}
