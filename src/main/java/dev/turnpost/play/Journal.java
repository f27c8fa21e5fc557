package dev.turnpost.play;

import dev.turnpost.match.Cause;
import dev.turnpost.match.Change;
import dev.turnpost.match.Entry;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Refusal;
import dev.turnpost.readmodels.Projection;
import dev.turnpost.store.EventStore;
import dev.turnpost.store.Sql;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Decides on the latest version and appends, with everything that must commit together with the entries. */
@Singleton
final class Journal {
    /** Each lost race means that somebody else got on, so only a stampede on one match reaches this. */
    private static final int MOST_ATTEMPTS = 50;

    private final EventStore store;
    private final Receipts receipts;
    private final Event<BotTurns.Due> botsDue;

    /** Entries that are on disk, and the match as they left it. */
    record Written(Match match, List<Entry> entries, int commandsUsed) {}

    Journal(EventStore store, Receipts receipts, Event<BotTurns.Due> botsDue) {
        this.store = store;
        this.receipts = receipts;
        this.botsDue = botsDue;
    }

    /** {@code decide} is given the match if it exists. It is called again each time that another writer gets in first. */
    Written write(
            MatchId id, Optional<Receipts.Claim> claim, List<Sql> alongside, Function<Optional<Match>, Change> decide) {
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            Optional<Match> latest = store.latest(id);
            // Read after the match: if the match already shows a twin request's entries, its receipt is there too.
            Optional<Receipts.Span> repeat = claim.flatMap(receipts::find);
            if (repeat.isPresent()) {
                Match then = store.at(id, repeat.get().lastVersion());
                return new Written(
                        then,
                        store.entries(then, repeat.get().firstVersion() - 1, then.version()),
                        repeat.get().commandsUsed());
            }
            Change change = decide.apply(latest);
            if (change.entries().isEmpty() || append(change, claim, alongside)) {
                return new Written(change.after(), change.entries(), change.commandsUsed());
            }
        }
        throw new Refusal(Cause.UNAVAILABLE, "Too many are writing to this match at once. Try again.");
    }

    private boolean append(Change change, Optional<Receipts.Claim> claim, List<Sql> alongside) {
        Match match = change.after();
        List<Sql> writes = new ArrayList<>(alongside);
        Projection.of(change).forEach(table -> writes.add(Sql.replace(table.table(), match.id(), table.rows())));
        BotTurns.scheduling(change).ifPresent(writes::add);
        claim.ifPresent(it -> writes.add(Receipts.issuing(it, change)));
        boolean stored = store.append(change, writes);
        if (stored && !match.awaitedBots().isEmpty()) {
            botsDue.fire(new BotTurns.Due());
        }
        return stored;
    }
}
