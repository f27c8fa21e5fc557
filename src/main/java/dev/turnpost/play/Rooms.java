package dev.turnpost.play;

import dev.turnpost.db.Presumption;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Transactions;
import dev.turnpost.guests.Guests;
import dev.turnpost.journal.Idempotency;
import dev.turnpost.journal.Journal;
import dev.turnpost.journal.Receipts;
import dev.turnpost.lobby.Lobby;
import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.Room;
import dev.turnpost.match.seating.Resignation;
import dev.turnpost.match.seating.SeatChanges;
import dev.turnpost.match.seating.Seating;
import dev.turnpost.match.seating.Starting;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.players.Blocks;
import dev.turnpost.players.PlayerData;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Seed;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Taking and giving up seats. Each method throws a {@link Refusal}, or returns once the change is on disk. */
@Singleton
public final class Rooms implements PlayerData {
    private final Journal journal;
    private final MatchCaps caps;

    private final Guests guests;
    private final Blocks blocks;
    private final MatchTitles titles;

    Rooms(Journal journal, MatchCaps caps, Guests guests, Blocks blocks, MatchTitles titles) {
        this.titles = titles;
        this.guests = guests;
        this.blocks = blocks;
        this.journal = journal;
        this.caps = caps;
    }

    /** {@code addresses} are those of the guests' seats. */
    public SeenMatch create(
            Seating.Request request,
            Map<Seat, String> addresses,
            String title,
            Optional<Idempotency> idempotency,
            Optional<Presumption> presumption) {
        PlayerId host = request.host();
        // Twin requests get the same id, so that the log's key lets only one of them through.
        MatchId id = idempotency
                .map(it -> MatchId.derivedFrom(host.value() + it.key()))
                .orElseGet(MatchId::random);
        Optional<Receipts.Claim> claim =
                idempotency.map(it -> new Receipts.Claim(id, host, Receipts.Action.CREATE, it));
        Change written =
                journal.create(id, claim, presumption, (absent, now) -> creating(id, request, addresses, title, now));
        // A repeated request's match may have been given another title since.
        if (claim.isEmpty()) {
            titles.remember(id, title);
        }
        return new SeenMatch(written.after(), Optional.of(host));
    }

    Journal.Draft creating(
            MatchId id, Seating.Request request, Map<Seat, String> addresses, String title, Instant now) {
        Change change = Seating.create(id, request, Seed.random(), now);
        List<Sql> invitations = guests.inviting(change.after(), addresses);
        caps.checkCreating(request.host(), request.chairs());
        return new Journal.Draft(change, Lists.plus(invitations, MatchTitles.inserting(id, title, List.of())));
    }

    public SeenMatch join(MatchId id, PlayerId player, Optional<String> invite) {
        return join(id, player, invite, Optional.empty());
    }

    public SeenMatch join(MatchId id, PlayerId player, Optional<String> invite, Optional<Presumption> presumption) {
        Change written = journal.updateFromMemory(id, presumption, (match, now) -> {
            Optional<Seat> asGuest = invite.flatMap(code -> guests.seat(id, code));
            boolean hasCode = asGuest.isPresent()
                    || invite.filter(match.room().terms()::admits).isPresent();
            Change change = Seating.join(hasCode ? match : match.visibleTo(Optional.of(player)), player, asGuest, now);
            if (match.room().seatHeldFor(player).isEmpty()
                    && blocks.hasBlocked(match.room().terms().host(), player)) {
                throw Seating.full(match);
            }
            caps.checkJoining(player);
            return change;
        });
        Room before = written.before().orElseThrow().room();
        before.seatHeldFor(player)
                .ifPresent(seat -> caps.noteAccepted(before.terms().host(), player));
        return new SeenMatch(written.after(), Optional.of(player));
    }

    public SeenMatch changeSeat(MatchId id, PlayerId player, Seat seat, Holder holder) {
        Change written = journal.write(id, Optional.empty(), (latest, now) -> {
            Match match = latest.orElseThrow(Refusal::noSuchMatch).visibleTo(Optional.of(player));
            Change change = SeatChanges.change(match, player, seat, holder.chair(), now);
            boolean isSameGuest = holder.address().isPresent()
                    && holder.address()
                            .equals(Optional.ofNullable(guests.held(id).get(seat)));
            if (change.entries().isEmpty() || isSameGuest) {
                return new Journal.Draft(Change.none(match), List.of());
            }
            if (!match.room().started()) {
                caps.checkBots(player, change.after().room().chairs());
            }
            change.invitees().forEach(invitee -> caps.checkInviting(player, invitee));
            return new Journal.Draft(
                    change,
                    holder.address()
                            .map(address -> guests.inviting(change.after(), Map.of(seat, address)))
                            .orElse(List.of()));
        });
        return new SeenMatch(written.after(), Optional.of(player));
    }

    /** Gives back the seat that a mailed code is for, if it is still held. */
    public void declineAsGuest(String code) {
        guests.find(code)
                .ifPresent(invitation -> journal.update(
                        invitation.match(),
                        (match, now) -> guests.seat(match.id(), code)
                                .map(seat -> Seating.declineAsGuest(match, seat, now))
                                .orElse(Change.none(match))));
    }

    public SeenMatch leave(MatchId id, PlayerId player) {
        return act(id, player, (match, now) -> Seating.leave(match, player, now));
    }

    public SeenMatch start(MatchId id, PlayerId player) {
        return act(id, player, (match, now) -> Starting.start(match, player, now));
    }

    public SeenMatch resign(MatchId id, PlayerId player) {
        return act(id, player, (match, now) -> Resignation.resign(match, player, now));
    }

    /** Takes the player out of every match that has not ended. */
    @Override
    public void forget(PlayerId player) {
        journal.updateEach(
                Transactions.call(() -> Lobby.unfinishedWith(player)),
                (match, now) -> Resignation.withdraw(match, player, now));
    }

    /** A suspension may be lifted, so running matches are left to their clocks. */
    @Override
    public void suspend(PlayerId player) {
        journal.updateEach(
                Transactions.call(() -> Lobby.unfinishedWith(player)),
                (match, now) -> match.room().seatPlayedBy(player).isPresent()
                        ? Change.none(match)
                        : Resignation.withdraw(match, player, now));
    }

    /** Decides on a match that the player may see, and shows them what came of it. */
    SeenMatch act(MatchId id, PlayerId player, Journal.Decider decider) {
        Optional<PlayerId> caller = Optional.of(player);
        return new SeenMatch(
                journal.update(id, (match, now) -> decider.decide(match.visibleTo(caller), now))
                        .after(),
                caller);
    }
}
