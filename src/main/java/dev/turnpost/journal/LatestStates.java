package dev.turnpost.journal;

import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import java.util.List;
import java.util.Map;

/** A projection that holds running matches whole, so that a node need not fold one that it does not remember. */
public interface LatestStates {
    LatestStates NONE = ids -> Map.of();

    /** It may lack any of them. Like a match that is remembered, one is trusted only once the log shows the same last entry. */
    Map<MatchId, Match> of(List<MatchId> ids);
}
