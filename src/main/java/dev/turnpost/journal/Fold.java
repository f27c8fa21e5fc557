package dev.turnpost.journal;

import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchHistory;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Refusal;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Game;
import java.util.Optional;

/** A match that is being made from the rows of its log, in their order. */
final class Fold {
    private final MatchId id;
    private final Catalogue catalogue;
    private final MatchHistory history;
    private Optional<Match> match;

    Fold(MatchId id, Optional<Match> start, Catalogue catalogue, MatchHistory history) {
        this.id = id;
        this.match = start;
        this.catalogue = catalogue;
        this.history = history;
    }

    Optional<Match> match() {
        return match;
    }

    int version() {
        return match.isPresent() ? match.get().version() : 0;
    }

    /** The game that reads the next row. Throws a {@link Refusal} if there is a gap before that row. */
    private Game<?, ?, ?> gameOf(EntryRow next) {
        if (next.version() != version() + 1) {
            throw new Refusal(
                    ErrorCode.MATCH_DAMAGED,
                    "The log of this match lacks the entry after version " + version()
                            + ". The server's operator can mend it with: repair " + id);
        }
        return match.isPresent() ? match.get().game() : catalogue.get(next.gameId());
    }

    Match add(EntryRow next) {
        Game<?, ?, ?> game = gameOf(next);
        Match after = match.isPresent()
                ? match.get().after(next.entry(game), history)
                : Match.from(id, game, next.entry(game));
        match = Optional.of(after);
        return after;
    }
}
