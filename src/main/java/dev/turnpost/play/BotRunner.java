package dev.turnpost.play;

import dev.turnpost.bots.Bot;
import dev.turnpost.bots.RandomBot;
import dev.turnpost.match.Actor;
import dev.turnpost.match.Batch;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Sent;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.store.Database;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/** Plays the bots' turns on a thread of its own, one command at a time, through the same path as people. */
@Singleton
final class BotRunner {
    private static final Logger LOG = Logger.getLogger(BotRunner.class);
    private static final Duration POLL = Duration.ofSeconds(1);

    private final BotTurns turns;
    private final Journal journal;
    private final Clock clock;
    private final Semaphore wake = new Semaphore(0);
    private final Thread thread = new Thread(this::work, "bots");
    private volatile boolean stopping;

    BotRunner(BotTurns turns, Journal journal, Clock clock) {
        this.turns = turns;
        this.journal = journal;
        this.clock = clock;
    }

    void start(@Observes StartupEvent event) {
        thread.setDaemon(true);
        thread.start();
    }

    void nudge(@Observes BotTurns.Due due) {
        wake.release();
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        stopping = true;
        wake.release();
        thread.join(Duration.ofSeconds(10).toMillis());
    }

    private void work() {
        try {
            while (!stopping) {
                wake.drainPermits();
                if (!playNext() && !stopping) {
                    boolean unused = wake.tryAcquire(POLL.toMillis(), TimeUnit.MILLISECONDS);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean playNext() {
        Optional<MatchId> claimed = Optional.empty();
        try {
            claimed = turns.claim();
            claimed.ifPresent(
                    id -> journal.write(id, Optional.empty(), List.of(), latest -> decide(latest.orElseThrow())));
        } catch (RuntimeException e) {
            if (!Database.isOutage(e)) {
                LOG.errorf(
                        e,
                        "A bot failed in match %s, and will try again",
                        claimed.map(MatchId::value).orElse("?"));
            }
        }
        return claimed.isPresent();
    }

    private Change decide(Match match) {
        if (match.awaitedBots().isEmpty()) {
            return Change.none(match);
        }
        Seat seat = match.awaitedBots().get(0);
        Bot bot = switch (match.room().chair(seat).bot().orElseThrow()) {
            case RANDOM -> new RandomBot();
        };
        Command command = bot.choose(match.position().seenBy(Viewer.at(seat)), ThreadLocalRandom.current()::nextInt);
        return new Batch(seat, Actor.BOT, List.of(new Sent.AsValue(command))).play(match, clock.instant());
    }
}
