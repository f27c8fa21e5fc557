package dev.turnpost.notices;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Room;
import dev.turnpost.match.SeatProgress;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.log.MatchCommand;
import dev.turnpost.match.log.MatchEvent;
import dev.turnpost.match.log.ProposalEvent;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.rules.Seat;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * Something that a player is to be told.
 *
 * @param turn the version at which their turn began, if it is worth telling only during that turn
 * @param message the id of the message that it is about
 * @param lastSeen when the player last moved in the match
 */
public record PendingNotice(
        UUID id,
        MatchId match,
        PlayerId player,
        NoticeType type,
        int version,
        Optional<Integer> turn,
        Optional<UUID> message,
        Optional<Instant> lastSeen) {

    /** The same occasion always has the same id, so that it makes one notice however often it is noticed. */
    public static UUID id(MatchId match, PlayerId player, NoticeType type, Object occasion) {
        return UUID.nameUUIDFromBytes((match + " " + player.value() + " " + type + " " + occasion).getBytes(UTF_8));
    }

    /** {@code told} are those of its {@link Change#turnsBegun} that get a {@code your-turn}. */
    public static List<PendingNotice> of(Change change, List<Seat> told) {
        Match match = change.after();
        Room room = match.room();
        if (room.isImported()) {
            return List.of();
        }
        List<PendingNotice> notices = new ArrayList<>();
        change.invitees().forEach(invitee -> notices.add(plain(match, invitee, NoticeType.INVITED)));
        change.before()
                .ifPresent(before ->
                        notices.addAll(ofSeats(before.room(), change.entries().get(0), match)));
        for (Entry entry : change.entries()) {
            entry.find(ProposalEvent.Made.class)
                    .map(ProposalEvent.Made::proposal)
                    .filter(match.proposals().open()::contains)
                    .ifPresent(proposal -> proposal.awaiting()
                            .forEach(seat -> notices.add(
                                    plain(match, room.chair(seat).player().orElseThrow(), NoticeType.PROPOSAL))));
            if (entry.by() == Actor.CLOCK) {
                Match before = change.before().orElseThrow();
                entry.seat()
                        .map(List::of)
                        .orElseGet(before::awaited)
                        .forEach(seat -> before.awaitedPerson(seat)
                                .ifPresent(late -> notices.add(plain(match, late, NoticeType.TIMED_OUT))));
            }
        }
        told.forEach(seat -> notices.add(ofTurn(match, seat, NoticeType.YOUR_TURN)));
        if (room.isOver()) {
            // A tournament's host would hear of every one of its matches.
            room.members().stream()
                    .filter(member ->
                            room.fixture().isEmpty() || room.seatOf(member).isPresent())
                    .forEach(member -> notices.add(plain(match, member, NoticeType.FINISHED)));
        }
        return notices;
    }

    /** The host hears of an invitation that is turned down, and a player of a seat that is taken from them. */
    private static List<PendingNotice> ofSeats(Room before, Entry entry, Match match) {
        if (entry.command() instanceof MatchCommand.ChangeSeat change) {
            Chair chair = before.chair(change.seat());
            return chair
                    .invitee()
                    .or(chair::player)
                    .filter(player -> !match.room().members().contains(player))
                    .stream()
                    .map(player -> plain(match, player, NoticeType.UNSEATED))
                    .toList();
        }
        if (!(entry.command() instanceof MatchCommand.Leave) || match.room().isOver()) {
            return List.of();
        }
        Chair chair = before.chair(entry.seat().orElseThrow());
        boolean wasInvited = chair.player().isEmpty()
                || entry.find(MatchEvent.SeatChanged.class).isPresent();
        return wasInvited ? List.of(plain(match, before.terms().host(), NoticeType.DECLINED)) : List.of();
    }

    public static PendingNotice ofTurn(Match match, Seat seat, NoticeType type) {
        PlayerId player = match.awaitedPerson(seat).orElseThrow();
        int turn = match.progress(seat).began().version();
        return new PendingNotice(
                id(match.id(), player, type, turn),
                match.id(),
                player,
                type,
                match.version(),
                Optional.of(turn),
                Optional.empty(),
                lastSeen(match, player));
    }

    public static PendingNotice ofMessage(Match match, PlayerId reader, UUID message) {
        NoticeType type = NoticeType.MESSAGE;
        return new PendingNotice(
                id(match.id(), reader, type, message),
                match.id(),
                reader,
                type,
                match.version(),
                Optional.empty(),
                Optional.of(message),
                lastSeen(match, reader));
    }

    private static PendingNotice plain(Match match, PlayerId player, NoticeType type) {
        return of(match.id(), match.version(), player, type);
    }

    /** About that version of a match, or of whatever else the type is about. */
    public static PendingNotice of(MatchId subject, int version, PlayerId player, NoticeType type) {
        return new PendingNotice(
                id(subject, player, type, version),
                subject,
                player,
                type,
                version,
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    private static Optional<Instant> lastSeen(Match match, PlayerId player) {
        return match.room()
                .seatOf(player)
                .flatMap(seat -> match.progress(seat).lastMove())
                .map(SeatProgress.Moment::at);
    }
}
