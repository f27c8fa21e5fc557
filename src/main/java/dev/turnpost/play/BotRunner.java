package dev.turnpost.play;

import dev.turnpost.bots.Bot;
import dev.turnpost.match.Actor;
import dev.turnpost.match.Batch;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Sent;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.store.EventStore;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Plays the bots' turns on threads of their own, one command at a time, through the same path as people. */
@Singleton
final class BotRunner {
    private static final Logger LOG = Logger.getLogger(BotRunner.class);

    private final BotTurns turns;
    private final EventStore store;
    private final Journal journal;
    private final int effort;
    private final Workers workers;

    BotRunner(
            BotTurns turns,
            EventStore store,
            Journal journal,
            @ConfigProperty(name = "turnpost.bots.threads") Optional<Integer> threads,
            @ConfigProperty(name = "turnpost.bots.effort") int effort) {
        this.turns = turns;
        this.store = store;
        this.journal = journal;

        this.effort = effort;
        int half = Math.min(4, Math.max(1, Runtime.getRuntime().availableProcessors() / 2));
        this.workers = new Workers("bots", threads.orElse(half), this::playNext);
    }

    void start(@Observes StartupEvent event) {
        workers.start();
    }

    void nudge(@Observes BotTurns.Due due) {
        workers.wake();
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        workers.stop();
    }

    private boolean playNext() {
        Optional<MatchId> claimed = turns.claim();
        claimed.ifPresent(id -> workers.attempt(
                "A bot's turn in match " + id, () -> play(store.latest(id).orElseThrow())));
        return claimed.isPresent();
    }

    private void play(Match seen) {
        if (seen.awaitedBots().isEmpty()) {
            return;
        }
        Seat seat = seen.awaitedBots().get(0);
        Command command = Bot.of(seen.bot(seat).orElseThrow(), effort)
                .orAnyLegal(failure -> LOG.errorf(
                        failure,
                        "The bot of seat %s in match %s failed, and takes any legal command",
                        seat,
                        seen.id().value()))
                .choose(seen.position().seenBy(Viewer.at(seat)), ThreadLocalRandom.current()::nextInt);
        Journal.Written written = journal.write(seen.id(), (latest, now) -> {
            Match match = latest.orElseThrow();
            return stillHolds(match, seat, seen.version(), command)
                    ? new Batch(seat, Actor.BOT, List.of(new Sent.AsValue(command))).play(match, now)
                    : Change.none(match);
        });
        if (written.entries().isEmpty()) {
            turns.release(seen.id());
        }
    }

    /** Others may have moved while the bot thought. */
    private static boolean stillHolds(Match match, Seat seat, int seen, Command command) {
        return match.version() == seen
                || (match.awaitedBots().contains(seat)
                        && match.pace(seat).changedAt() <= seen
                        && match.position().seenBy(Viewer.at(seat)).legal().contains(command));
    }
}
