package dev.turnpost.journal;

import dev.turnpost.db.Sql;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import java.time.Instant;
import java.util.List;

/** What a feature does when a match changes. Only {@link #owed} and {@link #completed} may read the database. */
public interface Reaction {

    /** Entries that must be stored before anything else is decided on the match. */
    default Change owed(Match latest, Instant now) {
        return Change.none(latest);
    }

    /** The change, with whatever this feature adds to its entries. */
    default Change completed(Change change) {
        return change;
    }

    /** Whether either of those could have something to do for this change. If not, it is appended without a read. */
    default boolean mustRead(Change change) {
        return false;
    }

    /** The statements that commit together with the entries. They write this feature's tables alone. */
    default List<Sql> writes(Change change) {
        return List.of();
    }

    /** Called when the append has lost a race, before it is decided again. It must not block. */
    default void lost(Change change) {}

    /** Called on this node once the entries are on disk. It must not block, and a crash may skip it. */
    default void committed(Change change) {}
}
