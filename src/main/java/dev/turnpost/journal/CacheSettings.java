package dev.turnpost.journal;

import io.smallrye.config.ConfigMapping;
import java.util.Optional;

@ConfigMapping(prefix = "turnpost")
public interface CacheSettings {
    /** How many folded matches a node remembers. By default as many as fit in about half of its heap. */
    Optional<Integer> cachedMatches();
}
