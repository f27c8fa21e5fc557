package dev.turnpost.play;

import dev.turnpost.match.PlayerId;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;

/** Turns the ids that logs hold into names, and back. */
public interface Directory {
    Optional<PlayerId> named(String name);

    Map<PlayerId, String> names(Collection<PlayerId> players);
}
