package dev.turnpost.games.teawars;

import dev.turnpost.rules.Lists;
import java.util.ArrayList;
import java.util.List;

/**
 * What lies on an estate's fields. Buildings and workers are oldest first.
 *
 * @param levels in the order of {@link Track}
 */
record Farm(List<Integer> levels, List<Card> buildings, List<Card> workers) {
    static final int BUILDING_FIELDS = 4;
    static final int WORKER_FIELDS = 2;
    static final Farm BARE = new Farm(List.of(1, 1, 1), List.of(), List.of());

    int level(Track track) {
        return levels.get(Track.ALL.indexOf(track));
    }

    List<Card> cards() {
        return Lists.concat(buildings, workers);
    }

    boolean has(Card card) {
        return buildings.contains(card) || workers.contains(card);
    }

    boolean hasRoomForWorker() {
        return workers.size() < WORKER_FIELDS;
    }

    Farm with(Track track, int level) {
        return new Farm(Lists.changed(levels, Track.ALL.indexOf(track), before -> level), buildings, workers);
    }

    Farm plus(Card card) {
        return card.isWorker()
                ? new Farm(levels, buildings, Lists.plus(workers, card))
                : new Farm(levels, Lists.plus(buildings, card), workers);
    }

    /** Of several copies, the newest goes. */
    Farm minus(Card card) {
        List<Card> rest = new ArrayList<>(card.isWorker() ? workers : buildings);
        rest.remove(rest.lastIndexOf(card));
        return card.isWorker()
                ? new Farm(levels, buildings, List.copyOf(rest))
                : new Farm(levels, List.copyOf(rest), workers);
    }
}
