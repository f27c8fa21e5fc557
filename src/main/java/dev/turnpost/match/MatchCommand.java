package dev.turnpost.match;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.codec.Named;
import java.util.Optional;

/** The commands that every match has, whatever its game. No game may use these names. */
public sealed interface MatchCommand extends Command {
    /** Decides a logged command again, on the version before its entry. Only what came from outside is taken from the entry. */
    Change again(Match match, Entry entry, Past past);

    private static PlayerId sender(Match match, Entry entry) {
        return match.room().chair(entry.seat().orElseThrow()).person().orElseThrow();
    }

    /** A command of the clock, which has only ever one thing to do. */
    sealed interface Strike extends MatchCommand {
        @Override
        default Change again(Match match, Entry entry, Past past) {
            return Clocks.strike(match, entry.at());
        }
    }

    @Named("create")
    record Create() implements MatchCommand {
        @Override
        public Change again(Match match, Entry entry, Past past) {
            throw new Refusal(Cause.ILLEGAL_COMMAND, "The match exists already.");
        }
    }

    @Named("join")
    record Join() implements MatchCommand {
        @Override
        public Change again(Match match, Entry entry, Past past) {
            return Seating.join(
                    match, entry.find(MatchEvent.SeatTaken.class).orElseThrow().player(), entry.at());
        }
    }

    @Named("leave")
    record Leave() implements MatchCommand {
        @Override
        public Change again(Match match, Entry entry, Past past) {
            return Seating.leave(
                    match,
                    entry.seat().isPresent()
                            ? sender(match, entry)
                            : match.room().terms().host(),
                    entry.at());
        }
    }

    @Named("start")
    record Start() implements MatchCommand {
        @Override
        public Change again(Match match, Entry entry, Past past) {
            return entry.by() == Actor.SERVER
                    ? Seating.startIfFull(Change.none(match), entry.at())
                    : Seating.start(match, match.room().terms().host(), entry.at());
        }
    }

    @Named("resign")
    record Resign() implements MatchCommand {
        @Override
        public Change again(Match match, Entry entry, Past past) {
            return Resignation.resign(match, sender(match, entry), entry.at());
        }
    }

    @Named("time-out")
    record TimeOut() implements Strike {}

    @Named("expire-timer")
    record ExpireTimer() implements Strike {}

    @Named("expire")
    record Expire() implements Strike {}

    @Named("pause")
    record Pause() implements MatchCommand {
        @Override
        public Change again(Match match, Entry entry, Past past) {
            return Clocks.pause(
                    match,
                    sender(match, entry),
                    entry.find(ClockEvent.Paused.class).map(ClockEvent.Paused::until),
                    entry.at());
        }
    }

    @Named("resume")
    record Resume() implements MatchCommand {
        @Override
        public Change again(Match match, Entry entry, Past past) {
            return Clocks.pause(match, sender(match, entry), Optional.empty(), entry.at());
        }
    }

    @Named("restore-time")
    record RestoreTime() implements MatchCommand {
        @Override
        public Change again(Match match, Entry entry, Past past) {
            return Clocks.restore(
                    match,
                    entry.events().stream()
                            .filter(ClockEvent.TimeRestored.class::isInstance)
                            .map(ClockEvent.TimeRestored.class::cast)
                            .toList(),
                    entry.at());
        }
    }

    @Named("propose")
    record Propose(Proposal.Kind kind, Optional<Integer> to) implements MatchCommand {
        @Override
        public Change again(Match match, Entry entry, Past past) {
            return new Consent(match, past, entry.at()).propose(sender(match, entry), kind, to);
        }
    }

    @Named("accept-proposal")
    record Accept(int n) implements MatchCommand {
        @Override
        public Change again(Match match, Entry entry, Past past) {
            return new Consent(match, past, entry.at()).accept(sender(match, entry), n);
        }
    }

    @Named("decline-proposal")
    record Decline(int n) implements MatchCommand {
        @Override
        public Change again(Match match, Entry entry, Past past) {
            return new Consent(match, past, entry.at()).decline(sender(match, entry), n);
        }
    }
}
