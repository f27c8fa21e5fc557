package dev.turnpost.play;

import dev.turnpost.db.Presumption;
import dev.turnpost.journal.EventStore;
import dev.turnpost.journal.Idempotency;
import dev.turnpost.journal.Journal;
import dev.turnpost.journal.Receipts;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.turns.CommandBatch;
import dev.turnpost.match.turns.SentCommand;
import dev.turnpost.match.view.SeenEntry;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Submitting and previewing a player's commands. */
@Singleton
public final class Turns {
    private final Journal journal;
    private final EventStore store;
    private final Clock clock;

    /**
     * A player's commands.
     *
     * @param seen the version that they were decided on
     */
    public record Submission(MatchId match, PlayerId player, List<SentCommand> commands, Optional<Integer> seen) {
        private CommandBatch batch(Match latest) {
            Seat seat = latest.visibleTo(Optional.of(player)).actingSeat(player);
            seen.ifPresent(version -> latest.requireFresh(seat, version));
            return new CommandBatch(seat, Actor.PLAYER, commands);
        }
    }

    /** What came of a submission. The commands after the first {@code commandsUsed} were not played. */
    public record Answer(
            SeenMatch match,
            List<SeenEntry> entries,
            int commandsUsed,
            boolean uncertain,
            Optional<Command> undecided) {}

    Turns(Journal journal, EventStore store, Clock clock) {
        this.journal = journal;
        this.store = store;
        this.clock = clock;
    }

    /** Completes once the entries are on disk, or with a {@link Refusal}. It does not block. */
    public CompletableFuture<Answer> submit(
            Submission submission, Optional<Idempotency> idempotency, Optional<Presumption> presumption) {
        Optional<Receipts.Claim> claim = idempotency.map(
                it -> new Receipts.Claim(submission.match, submission.player, Receipts.Action.COMMANDS, it));
        return journal.updateAsync(
                        submission.match,
                        claim,
                        presumption,
                        (match, now) -> submission.batch(match).play(match, now))
                .thenApply(change -> answer(
                        new SeenMatch(change.after(), Optional.of(submission.player)),
                        new CommandBatch.Played(change, false, Optional.empty())));
    }

    /** For a thread that may block. */
    public Answer submitAndWait(Submission submission, Optional<Idempotency> idempotency) {
        return Uni.createFrom()
                .completionStage(submit(submission, idempotency, Optional.empty()))
                .await()
                .indefinitely();
    }

    public Answer preview(Submission submission) {
        CommandBatch.Played played = tryOut(submission);
        return answer(SeenMatch.previewed(played.change().after(), submission.player), played);
    }

    /** A preview with its secrets, which no door may be given. */
    public CommandBatch.Played tryOut(Submission submission) {
        Match match = store.visible(submission.match, Optional.of(submission.player));
        return submission.batch(match).preview(match, clock.instant());
    }

    private static Answer answer(SeenMatch seen, CommandBatch.Played played) {
        Change change = played.change();
        return new Answer(
                seen,
                Lists.map(change.entries(), seen::see),
                change.commandsUsed(),
                played.uncertain(),
                played.undecided());
    }
}
