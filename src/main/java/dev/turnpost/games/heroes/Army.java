package dev.turnpost.games.heroes;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

@Scalar
record Army(List<Squad> squads) {
    Squad squad(Rank rank) {
        return squads.get(rank.index());
    }

    List<Rank> ranks() {
        return IntStream.rangeClosed(1, squads.size()).mapToObj(Rank::new).toList();
    }

    List<Rank> living() {
        return ranks().stream().filter(rank -> squad(rank).isAlive()).toList();
    }

    boolean isDestroyed() {
        return squads.stream().noneMatch(Squad::isAlive);
    }

    /** The living squad after the one that acted last, round and round. */
    Rank nextAfter(Optional<Rank> last) {
        List<Rank> living = living();
        return last.flatMap(acted -> living.stream()
                        .filter(rank -> rank.number() > acted.number())
                        .findFirst())
                .orElse(living.get(0));
    }

    Army withHealth(Rank rank, int health) {
        return new Army(Lists.changed(squads, rank.index(), squad -> squad.withHealth(health)));
    }

    @Override
    public String toString() {
        return Words.listed(squads);
    }
}
