package dev.turnpost.play;

import dev.turnpost.match.Actor;
import dev.turnpost.match.Batch;
import dev.turnpost.match.Change;
import dev.turnpost.match.Consent;
import dev.turnpost.match.Entry;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Proposal;
import dev.turnpost.match.Resignation;
import dev.turnpost.match.Seating;
import dev.turnpost.match.SeenEntry;
import dev.turnpost.match.SeenMatch;
import dev.turnpost.match.Sent;
import dev.turnpost.readmodels.Lobby;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Seed;
import dev.turnpost.store.EventStore;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Everything that a player can do to a match. Each method throws a {@link Refusal} or returns once the change is on disk. */
@Singleton
public final class Referee {
    private final Journal journal;
    private final EventStore store;
    private final Caps caps;
    private final Vacations vacations;
    private final Clock clock;

    /**
     * A player's commands.
     *
     * @param seen the version that they were decided on
     */
    public record Submission(MatchId match, PlayerId player, List<Sent> commands, Optional<Integer> seen) {}

    /** What came of a submission. The commands after the first {@code commandsUsed} were not played. */
    public record Answer(SeenMatch match, List<SeenEntry> entries, int commandsUsed, boolean uncertain) {}

    Referee(Journal journal, EventStore store, Caps caps, Vacations vacations, Clock clock) {
        this.vacations = vacations;
        this.journal = journal;
        this.store = store;
        this.caps = caps;
        this.clock = clock;
    }

    public SeenMatch create(Seating.Request request, String title, Optional<Idempotency> idempotency) {
        PlayerId host = request.host();
        // Twin requests get the same id, so that the log's key lets only one of them through.
        MatchId id = idempotency
                .map(it -> MatchId.derivedFrom(host.value() + it.key()))
                .orElseGet(MatchId::random);
        Optional<Receipts.Claim> claim =
                idempotency.map(it -> new Receipts.Claim(id, host, Receipts.Action.CREATE, it));
        Journal.Written written = journal.writeDraft(id, claim, (absent, now) -> {
            Change change = Seating.create(id, request, Seed.random(), now);
            caps.checkCreating(host, request.chairs());
            return Titles.titled(change, title, List.of());
        });
        return seen(vacations.welcome(written.match()), host);
    }

    public SeenMatch join(MatchId id, PlayerId player, Optional<String> invite) {
        Journal.Written written = journal.write(id, (latest, now) -> {
            Match match = latest.filter(
                            it -> invite.filter(it.room().terms()::admits).isPresent())
                    .orElseGet(() -> visible(latest, player));
            Change change = Seating.join(match, player, now);
            caps.checkJoining(player);
            return change;
        });
        return seen(vacations.welcome(written.match()), player);
    }

    public SeenMatch leave(MatchId id, PlayerId player) {
        return seen(
                journal.write(id, (latest, now) -> Seating.leave(visible(latest, player), player, now))
                        .match(),
                player);
    }

    public SeenMatch start(MatchId id, PlayerId player) {
        Journal.Written written =
                journal.write(id, (latest, now) -> Seating.start(visible(latest, player), player, now));
        return seen(vacations.welcome(written.match()), player);
    }

    public SeenMatch resign(MatchId id, PlayerId player) {
        return seen(
                journal.write(id, (latest, now) -> Resignation.resign(visible(latest, player), player, now))
                        .match(),
                player);
    }

    /** Takes the player out of every match that has not ended. */
    public void withdraw(PlayerId player) {
        Lobby.unfinishedWith(player)
                .forEach(id ->
                        journal.write(id, (latest, now) -> Resignation.withdraw(latest.orElseThrow(), player, now)));
    }

    public SeenMatch propose(
            MatchId id, PlayerId player, Proposal.Kind kind, Optional<Integer> to, Optional<Integer> seen) {
        return consent(id, player, consent -> {
            seen.ifPresent(
                    version -> consent.match().requireFresh(consent.match().heldSeat(player), version));
            return consent.propose(player, kind, to);
        });
    }

    public SeenMatch accept(MatchId id, PlayerId player, int proposal) {
        return consent(id, player, consent -> consent.accept(player, proposal));
    }

    public SeenMatch decline(MatchId id, PlayerId player, int proposal) {
        return consent(id, player, consent -> consent.decline(player, proposal));
    }

    private SeenMatch consent(MatchId id, PlayerId player, Function<Consent, Change> step) {
        return seen(
                journal.write(
                                id,
                                (latest, now) -> step.apply(new Consent(visible(latest, player), store.past(id), now)))
                        .match(),
                player);
    }

    /** Blocks until the entries are on disk. */
    public Answer submit(Submission submission, Optional<Idempotency> idempotency) {
        return answer(
                submission, journal.write(submission.match(), claim(submission, idempotency), playing(submission)));
    }

    /** The same without blocking. */
    public CompletableFuture<Answer> submitSoon(Submission submission, Optional<Idempotency> idempotency) {
        return journal.writeSoon(submission.match(), claim(submission, idempotency), playing(submission))
                .thenApply(written -> answer(submission, written));
    }

    private static Optional<Receipts.Claim> claim(Submission submission, Optional<Idempotency> idempotency) {
        return idempotency.map(
                it -> new Receipts.Claim(submission.match(), submission.player(), Receipts.Action.COMMANDS, it));
    }

    private static Journal.Decider playing(Submission submission) {
        return (latest, now) -> {
            Match match = visible(latest, submission.player());
            return batch(match, submission).play(match, now);
        };
    }

    private static Answer answer(Submission submission, Journal.Written written) {
        return answer(seen(written.match(), submission.player()), written.entries(), written.commandsUsed(), false);
    }

    public Answer preview(Submission submission) {
        Match match = visible(store.latest(submission.match()), submission.player());
        Batch.Played played = batch(match, submission).preview(match, clock.instant());
        return answer(
                SeenMatch.previewed(played.change().after(), submission.player()),
                played.change().entries(),
                played.change().commandsUsed(),
                played.uncertain());
    }

    private static SeenMatch seen(Match match, PlayerId player) {
        return new SeenMatch(match, Optional.of(player));
    }

    private static Batch batch(Match match, Submission submission) {
        Seat seat = match.actingSeat(submission.player());
        submission.seen().ifPresent(seen -> match.requireFresh(seat, seen));
        return new Batch(seat, Actor.PLAYER, submission.commands());
    }

    private static Answer answer(SeenMatch seen, List<Entry> entries, int commandsUsed, boolean uncertain) {
        return new Answer(seen, entries.stream().map(seen::see).toList(), commandsUsed, uncertain);
    }

    private static Match visible(Optional<Match> latest, PlayerId player) {
        return Archive.visible(latest, Optional.of(player));
    }
}
