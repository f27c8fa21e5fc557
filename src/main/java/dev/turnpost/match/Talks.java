package dev.turnpost.match;

import dev.turnpost.rules.Event;
import java.util.List;

/** A match's open proposals, and how many it has had. */
public record Talks(int made, List<Proposal> open) {
    static final Talks NONE = new Talks(0, List.of());

    /** They lapse with whatever changes the position or the table. */
    Talks after(Entry entry, boolean lapsing) {
        Talks talks = this;
        for (Event event : entry.events()) {
            if (event instanceof ProposalEvent ofProposal) {
                talks = ofProposal.applyTo(talks);
            }
        }
        return lapsing && !talks.open.isEmpty() ? new Talks(talks.made, List.of()) : talks;
    }
}
