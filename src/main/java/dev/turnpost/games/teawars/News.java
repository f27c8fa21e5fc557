package dev.turnpost.games.teawars;

import dev.turnpost.rules.Event;
import dev.turnpost.rules.Viewer;

/** The events, in two families. */
public sealed interface News extends Event permits TurnNews, EstateNews {
    Valley applyTo(Valley valley);

    /** An event that holds a secret must override this. */
    default News seenBy(Viewer viewer) {
        return this;
    }
}
