package dev.turnpost.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.exports.Export;
import dev.turnpost.exports.ExportWriter;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.log.MatchCommand;
import dev.turnpost.match.proposals.Proposal;
import dev.turnpost.match.proposals.Proposing;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.match.seating.Forking;
import dev.turnpost.match.seating.Resignation;
import dev.turnpost.match.seating.Seating;
import dev.turnpost.match.seating.Starting;
import dev.turnpost.match.turns.CommandBatch;
import dev.turnpost.match.turns.SentCommand;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Seed;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.codec.Notation;
import java.io.ByteArrayInputStream;
import java.io.StringWriter;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** A match and its log in memory, with a clock that a test moves. */
public final class TestMatch {
    public final List<Entry> entries = new ArrayList<>();
    public final List<Match> versions = new ArrayList<>();
    public Instant now = Instant.parse("2027-01-01T00:00:00Z");

    public static PlayerId person(int number) {
        return new PlayerId(new UUID(7, number));
    }

    public static List<Chair> people(int seats) {
        return Lists.map(Seat.all(seats), seat -> Chair.of(person(seat.number())));
    }

    public static TestMatch of(Game<?, ?, ?> game, List<Chair> chairs, Object options, Seed seed) {
        var ledger = new TestMatch();
        var request = new Seating.Request(game, person(1), chairs, options, Visibility.PUBLIC, true, Optional.empty());
        return ledger.add(Seating.create(MatchId.derivedFrom(seed.hex()), request, seed, ledger.now));
    }

    public static TestMatch of(Game<?, ?, ?> game, List<Chair> chairs) {
        return of(game, chairs, Map.of(), new Seed("ab".repeat(32)));
    }

    /** As a build would have begun it whose rules were at that revision. */
    public static TestMatch underRevision(int revision, Game<?, ?, ?> game, List<Chair> chairs) {
        var match = new TestMatch();
        var request = new Seating.Request(game, person(1), chairs, Map.of(), Visibility.PUBLIC, true, Optional.empty());
        var created = Seating.open(
                MatchId.random(), request, revision, Optional.empty(), new Seed("ab".repeat(32)), "", match.now);
        return match.add(Starting.startIfFull(created, match.now));
    }

    /** Everybody is new to the ratings. */
    public TestMatch add(Change decided) {
        var change = decided.awaitsRatings()
                ? decided.rating(
                        Lists.map(decided.after().room().chairs(), chair -> RatingChange.Standing.of(Rating.FIRST)))
                : decided;
        for (var entry : change.entries()) {
            entries.add(entry);
            versions.add(
                    versions.isEmpty()
                            ? Match.from(change.after().id(), change.after().game(), entry)
                            : match().after(entry, history()));
        }
        assertThat(match()).isEqualTo(change.after());
        return this;
    }

    public Match match() {
        return versions.get(versions.size() - 1);
    }

    public MatchHistory history() {
        return version -> versions.get(version - 1);
    }

    public TestMatch pass(Duration time) {
        now = now.plus(time);
        return this;
    }

    public TestMatch play(int seat, String command) {
        var by = match().bot(new Seat(seat)).isPresent() ? Actor.BOT : Actor.PLAYER;
        return add(new CommandBatch(new Seat(seat), by, List.of(new SentCommand.AsJson(command))).play(match(), now));
    }

    public TestMatch playAtRandom(Dice dice) {
        var seat = dice.pick(match().awaited());
        return play(
                seat.number(),
                Notation.print(
                        dice.pick(match().position().seenBy(Viewer.at(seat)).legal())));
    }

    public Proposing proposing() {
        return new Proposing(match(), history(), now);
    }

    public TestMatch propose(int seat, Proposal.Kind kind) {
        return add(proposing().propose(person(seat), MatchCommand.Propose.of(kind)));
    }

    /** Accepts the latest proposal. */
    public TestMatch accept(int seat) {
        return add(proposing().accept(person(seat), match().proposals().made()));
    }

    public TestMatch resign(int seat) {
        return add(Resignation.resign(match(), person(seat), now));
    }

    public TestMatch fork(int at, List<Chair> chairs) {
        var seed = new Seed(Sha256.hex("fork of " + match().id()));
        var fork = new TestMatch();
        fork.now = now;
        return fork.add(Forking.fork(
                MatchId.derivedFrom(seed.hex()),
                new Forking.Request(person(1), chairs, Optional.empty()),
                match(),
                history().at(at),
                entries.subList(0, at),
                seed,
                now));
    }

    /** Throws unless its export is decided again, entry for entry. */
    public void verify() {
        var file = export().getBytes(UTF_8);
        assertThat(Export.read(() -> new ByteArrayInputStream(file), Catalogue.installed())
                        .undecided())
                .isEmpty();
    }

    public String export() {
        var names = Map.of(person(1), "one", person(2), "two", person(3), "three", person(4), "four");
        var file = new StringWriter();
        entries.forEach(new ExportWriter(file, match(), match().game().about().title(), names));
        return file.toString();
    }
}
