package dev.turnpost.botplay;

import static java.util.Objects.requireNonNullElseGet;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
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

    /** The bots whose turns are under way on this node. If one is lost, a new one goes on with a new budget. */
    private final Cache<TurnOf, Bot> atWork = Caffeine.newBuilder()
            .maximumSize(16)
            .softValues()
            .expireAfterWrite(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();

    private record TurnOf(MatchId match, Seat seat, int began) {}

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
        TurnOf turn = new TurnOf(seen.id(), seat, seen.progress(seat).began().version());
        // Taken out, since another thread may claim the match once this one's lease has run out.
        Bot bot = requireNonNullElseGet(
                atWork.asMap().remove(turn), () -> Bot.of(seen.bot(seat).orElseThrow(), effort, time));
        Command command = bot.orAnyLegal(failure -> LOG.errorf(
                        failure,
                        "The bot of seat %s in match %s failed, and takes any legal command",
                        seat,
                        seen.id().value()))
                .choose(seen.position().seenBy(Viewer.at(seat)), ThreadLocalRandom.current()::nextInt);
        atWork.put(turn, bot);
        Change written = journal.update(
                seen.id(),
                (match, now) -> stillHolds(match, seat, seen.version(), command)
                        ? new CommandBatch(seat, Actor.BOT, List.of(new SentCommand.AsValue(command))).play(match, now)
                        : Change.none(match));
        if (!written.after().awaitedBots().contains(seat)
                || written.after().progress(seat).began().version() != turn.began) {
            atWork.invalidate(turn);
        }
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
