package dev.turnpost.tournaments.pairing;

import static dev.turnpost.match.TestMatch.person;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.Suite;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.tournaments.state.Format;
import dev.turnpost.tournaments.state.Pairing;
import dev.turnpost.tournaments.state.Regulations;
import dev.turnpost.tournaments.state.Tournament;
import dev.turnpost.tournaments.state.TournamentEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays each format with random results and withdrawals, and checks the rules of its pairings. */
class FormatsTest {
    private static final int MOST_PLAYERS = 33;

    /** Up to this many, every way to pair a round is tried, to see whether a repeat could have been avoided. */
    private static final int SEARCHABLE = 12;

    @ParameterizedTest
    @CsvSource({
        "ROUND_ROBIN, 2",
        "ROUND_ROBIN, 3",
        "ROUND_ROBIN, 4",
        "SWISS, 2",
        "SWISS, 3",
        "SWISS, 4",
        "KNOCKOUT, 2",
        "KNOCKOUT, 3",
        "KNOCKOUT, 4"
    })
    @Tag(Suite.LONG)
    void thePairingsKeepTheirRules(Format format, int tableSize) {
        for (int players = 2; players <= MOST_PLAYERS; players++) {
            for (boolean withdrawals : List.of(false, true)) {
                var random = new Random(players * 100L + tableSize * 10L + (withdrawals ? 1 : 0));
                Optional<Integer> rounds = format == Format.KNOCKOUT || random.nextBoolean()
                        ? Optional.empty()
                        : Optional.of(format == Format.SWISS ? 9 : 2);
                var tournament = new TestTournament(format, tableSize, rounds, players);
                try {
                    play(tournament, random, withdrawals);
                    checkAny(tournament);
                    switch (format) {
                        case ROUND_ROBIN -> checkRoundRobin(tournament.state);
                        case SWISS -> checkSwiss(tournament.state, withdrawals);
                        case KNOCKOUT -> checkKnockout(tournament.state, withdrawals);
                    }
                } catch (AssertionError failure) {
                    throw new AssertionError(players + " players, withdrawals " + withdrawals, failure);
                }
            }
        }
    }

    private static void play(TestTournament tournament, Random random, boolean withdrawals) {
        int players = tournament.state.field().lineUp().size();
        while (!tournament.state.isOver()) {
            var playing = tournament.playing();
            assertThat(playing).as("something is always being played").isNotEmpty();
            var load = playing.stream()
                    .flatMap(pairing -> pairing.seated().stream())
                    .collect(Collectors.groupingBy(entrant -> entrant, Collectors.counting()));
            assertThat(Collections.max(load.values()))
                    .isLessThanOrEqualTo(
                            tournament.state.regulations().format() == Format.ROUND_ROBIN
                                    ? Regulations.MOST_AT_ONCE
                                    : 1);

            var pairing = playing.get(random.nextInt(playing.size()));
            if (withdrawals
                    && random.nextInt(Math.max(8, tournament.state.pairings().size() / 4)) == 0) {
                tournament.add(tournament.director().leave(person(1 + random.nextInt(players))));
            } else {
                var scores = Lists.map(pairing.seated(), entrant -> random.nextInt(4));
                var places = scores.stream()
                        .map(own ->
                                1 + Lists.filter(scores, other -> other > own).size())
                        .toArray(Integer[]::new);
                tournament.finish(pairing, random.nextInt(20) == 0 ? new Integer[0] : places);
                assertThat(tournament.director().count(pairing.number(), Optional.of(List.of(places))))
                        .as("it counts once")
                        .isEmpty();
            }
        }
    }

    private static void checkAny(TestTournament tournament) {
        var state = tournament.state;
        assertThat(state.status()).isEqualTo(Tournament.Stage.FINISHED);
        assertThat(state.pairings()).allMatch(Pairing::isDone);
        var gone = new HashSet<Integer>();
        for (var event : tournament.entries.stream().flatMap(List::stream).toList()) {
            assertThat(Codec.of(TournamentEvent.class).read(Codec.json(event))).isEqualTo(event);
            if (event instanceof TournamentEvent.Withdrew withdrew) {
                gone.add(withdrew.number());
            } else if (event instanceof TournamentEvent.Begun begun) {
                assertThat(begun.seated())
                        .hasSizeBetween(2, state.regulations().tableSize())
                        .doesNotHaveDuplicates()
                        .noneMatch(gone::contains);
            }
        }
        var table = Standing.in(state);
        assertThat(Lists.map(table, Standing::entrant))
                .containsExactlyInAnyOrderElementsOf(state.field().lineUp());
        assertThat(Lists.map(table, Standing::points)).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(Lists.map(table, Standing::rank)).isSorted().startsWith(1);
    }

    private static void checkRoundRobin(Tournament state) {
        int cycles = state.regulations().rounds().orElse(1);
        boolean duels = state.regulations().tableSize() == 2;
        var meetings = Meetings.in(state);
        for (int one : state.field().lineUp()) {
            for (int other : Lists.minus(state.field().lineUp(), one)) {
                assertThat(meetings.between(one, other)).isBetween(cycles, duels ? cycles : state.rounds());
            }
            if (duels) {
                assertThat(Math.abs(meetings.lead(one))).isLessThanOrEqualTo(2 - cycles);
            }
        }
        var tables = state.pairings().stream()
                .flatMap(pairing -> pairing.entrants().stream())
                .collect(Collectors.groupingBy(entrant -> entrant, Collectors.counting()));
        assertThat(Set.copyOf(tables.values())).as("all play as often").hasSize(1);
    }

    private static void checkSwiss(Tournament state, boolean withdrawals) {
        var meetings = new Meetings(state.field().lineUp());
        var byes = new ArrayList<Integer>();
        for (int round = 1; round <= state.rounds(); round++) {
            int number = round;
            var tables =
                    Lists.map(Lists.filter(state.pairings(), pairing -> pairing.round() == number), Pairing::entrants);
            var present = tables.stream().flatMap(List::stream).toList();
            assertThat(present)
                    .doesNotHaveDuplicates()
                    .hasSizeGreaterThanOrEqualTo(
                            withdrawals ? 2 : state.field().lineUp().size());
            if (state.regulations().tableSize() == 2
                    && tables.stream()
                            .anyMatch(table -> table.size() == 2 && meetings.between(table.get(0), table.get(1)) > 0)) {
                assertThat(present).hasSizeLessThanOrEqualTo(SEARCHABLE);
                assertThat(canAllMeetStrangers(present, meetings, byes))
                        .as("a repeat in round %d could be avoided", round)
                        .isFalse();
            }
            tables.forEach(table -> {
                if (table.size() == 1) {
                    byes.addAll(table);
                } else {
                    meetings.add(table);
                }
            });
        }
        assertThat(byes).doesNotHaveDuplicates();
        if (state.regulations().tableSize() == 2) {
            assertThat(state.field().lineUp())
                    .allSatisfy(entrant ->
                            assertThat(Math.abs(meetings.lead(entrant))).isLessThanOrEqualTo(3));
        }
    }

    private static boolean canAllMeetStrangers(List<Integer> left, Meetings meetings, List<Integer> byes) {
        if (left.size() % 2 == 1) {
            return left.stream()
                    .anyMatch(resting ->
                            !byes.contains(resting) && canAllMeetStrangers(Lists.minus(left, resting), meetings, byes));
        }
        return left.isEmpty()
                || left.stream()
                        .skip(1)
                        .anyMatch(rival -> meetings.between(left.get(0), rival) == 0
                                && canAllMeetStrangers(Lists.minus(Lists.withoutFirst(left), rival), meetings, byes));
    }

    private static void checkKnockout(Tournament state, boolean withdrawals) {
        var ties = state.pairings().stream()
                .collect(Collectors.groupingBy(
                        pairing -> List.of(pairing.round(), pairing.table().slot())));
        ties.forEach((place, tie) -> {
            var last = tie.get(tie.size() - 1);
            var onward = state.pairings().stream()
                    .filter(later -> later.round() == place.get(0) + 1)
                    .flatMap(later -> later.entrants().stream())
                    .filter(last.entrants()::contains)
                    .distinct()
                    .toList();
            assertThat(tie).hasSizeLessThanOrEqualTo(2);
            assertThat(onward).hasSizeLessThanOrEqualTo(1);
            if (tie.size() == 2) {
                assertThat(last.entrants())
                        .isNotEqualTo(tie.get(0).entrants())
                        .containsExactlyInAnyOrderElementsOf(tie.get(0).entrants());
            }
            if (!withdrawals && place.get(0) < state.rounds()) {
                assertThat(onward)
                        .containsExactly(Collections.min(last.firsts().isEmpty() ? last.entrants() : last.firsts()));
                assertThat(last.firsts().size() == 1 || tie.size() == 2)
                        .as("a draw is replayed")
                        .isTrue();
            }
        });
        var byes = state.pairings().stream()
                .filter(pairing -> pairing.round() == 1 && pairing.entrants().size() == 1)
                .map(pairing -> pairing.entrants().get(0))
                .toList();
        assertThat(byes)
                .as("the best seeds")
                .containsExactlyInAnyOrderElementsOf(state.field().lineUp().subList(0, byes.size()));
        assertThat(Standing.winners(state)).hasSizeBetween(withdrawals ? 0 : 1, 1);
    }
}
