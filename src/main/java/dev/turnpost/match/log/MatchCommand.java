package dev.turnpost.match.log;

import dev.turnpost.match.Change;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchHistory;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.proposals.Proposal;
import dev.turnpost.match.proposals.Proposing;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.match.seating.Resignation;
import dev.turnpost.match.seating.SeatChanges;
import dev.turnpost.match.seating.Seating;
import dev.turnpost.match.seating.Starting;
import dev.turnpost.match.time.Clocks;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Named;
import java.time.Instant;
import java.util.Optional;

/** The commands that every match has, whatever its game. No game may use these names. */
public sealed interface MatchCommand extends Command {
    /** Decides a logged command again, on the version before its entry. Only what came from outside is taken from the entry. */
    Change redecide(Match match, Entry entry, MatchHistory history);

    private static PlayerId sender(Match match, Entry entry) {
        return match.room().chair(entry.seat().orElseThrow()).person().orElseThrow();
    }

    /** A command of the clock, which has only ever one thing to do. */
    sealed interface ByClock extends MatchCommand {
        @Override
        default Change redecide(Match match, Entry entry, MatchHistory history) {
            return Clocks.expire(match, entry.at());
        }
    }

    @Named("create")
    record Create() implements MatchCommand {
        @Override
        public Change redecide(Match match, Entry entry, MatchHistory history) {
            throw new Refusal(ErrorCode.ILLEGAL_COMMAND, "The match exists already.");
        }
    }

    @Named("join")
    record Join() implements MatchCommand {
        @Override
        public Change redecide(Match match, Entry entry, MatchHistory history) {
            if (match.room().started()) {
                return Seating.join(
                        match,
                        entry.find(MatchEvent.SeatHandedOver.class)
                                .orElseThrow()
                                .player(),
                        entry.at());
            }
            MatchEvent.SeatTaken taken = entry.find(MatchEvent.SeatTaken.class).orElseThrow();
            return Seating.join(match, taken.player(), Optional.of(taken.seat()), entry.at());
        }
    }

    @Named("leave")
    record Leave() implements MatchCommand {
        @Override
        public Change redecide(Match match, Entry entry, MatchHistory history) {
            if (entry.seat().isEmpty()) {
                return Seating.leave(match, match.room().terms().host(), entry.at());
            }
            Chair chair = match.room().chair(entry.seat().get());
            return chair.hold().isPresent()
                    ? Seating.declineAsGuest(match, entry.seat().get(), entry.at())
                    : Seating.leave(match, chair.invitee().or(chair::player).orElseThrow(), entry.at());
        }
    }

    /** Its entry has a seat only if that seat's leaver sent it, and not the host. */
    @Named("change-seat")
    record ChangeSeat(Seat seat) implements MatchCommand {
        @Override
        public Change redecide(Match match, Entry entry, MatchHistory history) {
            return SeatChanges.change(
                    match,
                    entry.seat().isPresent()
                            ? sender(match, entry)
                            : match.room().terms().host(),
                    seat,
                    entry.find(MatchEvent.SeatChanged.class).orElseThrow().chair(),
                    entry.at());
        }
    }

    /** By the server's operator, or by the match's tournament. */
    @Named("abort-match")
    record Abort() implements MatchCommand {
        @Override
        public Change redecide(Match match, Entry entry, MatchHistory history) {
            return Resignation.abort(
                    match,
                    entry.at(),
                    entry.find(MatchEvent.Aborted.class).orElseThrow().reason()
                            == MatchEvent.Aborted.Reason.TOURNAMENT);
        }
    }

    @Named("start")
    record Start() implements MatchCommand {
        @Override
        public Change redecide(Match match, Entry entry, MatchHistory history) {
            return entry.by() == Actor.SERVER
                    ? Starting.startIfFull(Change.none(match), entry.at())
                    : Starting.start(match, match.room().terms().host(), entry.at());
        }
    }

    @Named("resign")
    record Resign() implements MatchCommand {
        @Override
        public Change redecide(Match match, Entry entry, MatchHistory history) {
            return Resignation.resign(match, sender(match, entry), entry.at());
        }
    }

    @Named("time-out")
    record TimeOut() implements ByClock {}

    @Named("expire-timer")
    record ExpireTimer() implements ByClock {}

    @Named("expire")
    record Expire() implements ByClock {}

    @Named("pause")
    record Pause() implements MatchCommand {
        @Override
        public Change redecide(Match match, Entry entry, MatchHistory history) {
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
        public Change redecide(Match match, Entry entry, MatchHistory history) {
            return Clocks.pause(match, sender(match, entry), Optional.empty(), entry.at());
        }
    }

    @Named("restore-time")
    record RestoreTime() implements MatchCommand {
        @Override
        public Change redecide(Match match, Entry entry, MatchHistory history) {
            if (entry.at().isBefore(match.updatedAt())
                    && entry.find(ClockEvent.TimeRestored.class).orElseThrow().isSetBack()) {
                return Clocks.setBack(match, entry.at());
            }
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
    record Propose(Proposal.Kind kind, Optional<Integer> to, Optional<Instant> until) implements MatchCommand {
        public static Propose of(Proposal.Kind kind) {
            return new Propose(kind, Optional.empty(), Optional.empty());
        }

        @Override
        public Change redecide(Match match, Entry entry, MatchHistory history) {
            return new Proposing(match, history, entry.at()).propose(sender(match, entry), this);
        }
    }

    @Named("accept-proposal")
    record Accept(int n) implements MatchCommand {
        @Override
        public Change redecide(Match match, Entry entry, MatchHistory history) {
            return new Proposing(match, history, entry.at()).accept(sender(match, entry), n);
        }
    }

    @Named("decline-proposal")
    record Decline(int n) implements MatchCommand {
        @Override
        public Change redecide(Match match, Entry entry, MatchHistory history) {
            return new Proposing(match, history, entry.at()).decline(sender(match, entry), n);
        }
    }
}
