package dev.turnpost.match;

import dev.turnpost.match.seating.Chair;
import dev.turnpost.match.time.TimeControl;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The part of a match's state that is the same for every game. */
public record Room(
        Terms terms,
        Status status,
        boolean started,
        List<Chair> chairs,
        boolean rated,
        Optional<TimeControl> clock,
        Optional<Result> result,
        List<RatingChange> ratings) {
    public Room {
        // Its log says what it was on the server that it came from.
        rated = rated && terms.imported().isEmpty();
    }

    public List<Seat> seats() {
        return Seat.all(chairs.size());
    }

    public Chair chair(Seat seat) {
        return chairs.get(seat.index());
    }

    public List<Seat> seatsWhere(Predicate<Chair> test) {
        return Lists.filter(seats(), seat -> test.test(chair(seat)));
    }

    public Optional<Seat> seatOf(PlayerId player) {
        return Chair.seatOf(player, chairs);
    }

    /** The player's seat, while the match runs and they have not given it up. */
    public Optional<Seat> seatPlayedBy(PlayerId player) {
        return seatOf(player)
                .filter(seat -> status == Status.RUNNING && !chair(seat).resigned());
    }

    public Optional<Seat> seatHeldFor(PlayerId player) {
        return firstSeat(chair -> chair.invitee().equals(Optional.of(player)));
    }

    public Optional<Seat> firstSeat(Predicate<Chair> test) {
        return Lists.first(seats(), seat -> test.test(chair(seat)));
    }

    public boolean isVisibleTo(Optional<PlayerId> caller) {
        return terms.visibility() == Visibility.PUBLIC
                || caller.filter(members()::contains).isPresent()
                || (caller.isPresent()
                        && caller.equals(terms.houseRules().watchCode().map(PlayerId::spectator)));
    }

    /** The host, the players and the invitees. */
    public Set<PlayerId> members() {
        Set<PlayerId> members = new LinkedHashSet<>(List.of(terms.owner()));
        if (!isImported()) {
            chairs.forEach(chair -> members.addAll(chair.people()));
        }
        return members;
    }

    /** An imported match's tournament is on another server. */
    public Optional<HouseRules.Fixture> fixture() {
        return terms.houseRules().fixture().filter(own -> !isImported());
    }

    public boolean isImported() {
        return terms.imported().isPresent();
    }

    public boolean isOver() {
        return status == Status.FINISHED || status == Status.ABORTED;
    }

    public Room with(Seat seat, Chair chair) {
        return new Room(
                terms,
                status,
                started,
                Lists.changed(chairs, seat.index(), before -> chair),
                rated,
                clock,
                result,
                ratings);
    }

    public Room ended(Status ending, Optional<Result> newResult) {
        return new Room(terms, ending, started, chairs, rated, clock, newResult, ratings);
    }

    public Room unrated() {
        return new Room(terms, status, started, chairs, false, clock, result, List.of());
    }

    /** By seat, from 1, once it has a result. Winners come first, the rest by score, and a seat that was given up last. Equals share a place. */
    public List<Integer> places() {
        Result ending = result.orElseThrow();
        Comparator<Seat> standing = Comparator.<Seat, Boolean>comparing(
                        seat -> !chair(seat).wasGivenUp())
                .thenComparing(
                        seat -> ending.winners().contains(seat) && !chair(seat).wasGivenUp())
                .thenComparing(seat -> ending.scores()
                        .filter(scores -> ending.outcome() == Result.Outcome.WIN
                                && !ending.winners().contains(seat)
                                && !chair(seat).wasGivenUp())
                        .map(scores -> scores.get(seat.index()))
                        .orElse(0));
        return Lists.map(
                seats(),
                seat -> 1
                        + Lists.filter(seats(), rival -> standing.compare(rival, seat) > 0)
                                .size());
    }

    public Room rating(List<RatingChange> changes) {
        return new Room(terms, status, started, chairs, rated, clock, result, rated ? changes : List.of());
    }
}
