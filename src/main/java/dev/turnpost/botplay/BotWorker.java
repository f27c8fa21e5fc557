package dev.turnpost.botplay;

import dev.turnpost.bots.Bot;
import dev.turnpost.db.Gauges;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Worker;
import dev.turnpost.journal.EventStore;
import dev.turnpost.journal.Journal;
import dev.turnpost.match.Change;
import dev.turnpost.match.ForeignGame;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.turns.CommandBatch;
import dev.turnpost.match.turns.SentCommand;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jboss.logging.Logger;

/** Plays the bots' turns on threads of their own, one command at a time, through the same path as people. */
@Singleton
final class BotWorker extends Worker {
    private static final Logger LOG = Logger.getLogger(BotWorker.class);

    private final BotTurns turns;
    private final EventStore store;
    private final Journal journal;
    private final int effort;

    BotWorker(BotTurns turns, EventStore store, Journal journal, BotSettings settings, Gauges gauges) {
        super(
                "bots",
                settings.threads()
                        .orElse(Math.min(4, Math.max(1, Runtime.getRuntime().availableProcessors() / 2))),
                turns.wakeup);
        this.turns = turns;
        this.store = store;
        this.journal = journal;
        this.effort = settings.effort();
        gauges.register("turnpost.bot.turns.waiting", () -> Sql.of("select count(*) from bot_turns"));
    }

    @Override
    protected boolean step() {
        Optional<MatchId> claimed = turns.claim();
        claimed.ifPresent(id -> attempt(
                "A bot's turn in match " + id, () -> play(store.latest(id).orElseThrow())));
        return claimed.isPresent();
    }

    private void play(Match seen) {
        if (seen.awaitedBots().isEmpty()) {
            return;
        }
        Seat seat = seen.awaitedBots().get(0);
        Optional<Duration> time =
                Optional.of(Bot.TIME_FOR_FOREIGN_RULES).filter(limit -> seen.game() instanceof ForeignGame);
        Command command = Bot.of(seen.bot(seat).orElseThrow(), effort, time)
                .orAnyLegal(failure -> LOG.errorf(
                        failure,
                        "The bot of seat %s in match %s failed, and takes any legal command",
                        seat,
                        seen.id().value()))
                .choose(seen.position().seenBy(Viewer.at(seat)), ThreadLocalRandom.current()::nextInt);
        Change written = journal.update(
                seen.id(),
                (match, now) -> stillHolds(match, seat, seen.version(), command)
                        ? new CommandBatch(seat, Actor.BOT, List.of(new SentCommand.AsValue(command))).play(match, now)
                        : Change.none(match));
        if (written.entries().isEmpty()) {
            turns.release(seen.id());
        }
    }

    /** Others may have moved while the bot thought. */
    private static boolean stillHolds(Match match, Seat seat, int seen, Command command) {
        return match.version() == seen
                || (match.awaitedBots().contains(seat)
                        && match.progress(seat).changedAt() <= seen
                        && match.position().seenBy(Viewer.at(seat)).legal().contains(command));
    }
}
