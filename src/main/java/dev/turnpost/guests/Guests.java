package dev.turnpost.guests;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.journal.Reaction;
import dev.turnpost.limits.Caps;
import dev.turnpost.limits.LimitSettings;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Room;
import dev.turnpost.match.Status;
import dev.turnpost.match.log.MatchEvent;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.players.Blocks;
import dev.turnpost.players.PlayerData;
import dev.turnpost.players.PlayerDirectory;
import dev.turnpost.players.SignUpGate;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Malformed;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Seats that are held for an e-mail address. The log says only that a seat is a guest's; the address and its code are kept here. */
@Singleton
public final class Guests implements Reaction, SignUpGate.Voucher, PlayerData {
    private static final Chair HELD = Chair.of(Chair.Hold.GUEST);
    private static final int TO_ONE_ADDRESS_IN_A_WEEK = 5;
    private static final int FROM_THE_SERVER_IN_AN_HOUR = 200;

    /** For this long a letter's link can still refuse further ones. */
    private static final Duration KEPT = Duration.ofDays(365);

    private final Database database;
    private final GuestPost post;
    private final PlayerDirectory directory;
    private final Blocks blocks;
    private final Caps caps;

    /** {@code address} is empty once the seat is no longer held for it. */
    public record Invitation(MatchId match, Seat seat, Optional<String> address) {}

    Guests(Database database, GuestPost post, PlayerDirectory directory, Blocks blocks, Caps caps) {
        this.database = database;
        this.post = post;
        this.directory = directory;
        this.blocks = blocks;
        this.caps = caps;
    }

    /** The statements that go with the entry which holds these seats. */
    public List<Sql> inviting(Match match, Map<Seat, String> addresses) {
        PlayerId host = match.room().terms().host();
        Instant now = match.updatedAt();
        List<Sql> writes = new ArrayList<>();
        Set<String> invited = addresses.isEmpty()
                ? new HashSet<>()
                : held(match.id()).entrySet().stream()
                        .filter(other -> !addresses.containsKey(other.getKey()))
                        .map(other -> mailbox(other.getValue()))
                        .collect(Collectors.toCollection(HashSet::new));
        addresses.forEach((seat, address) -> {
            if (!invited.add(mailbox(address))) {
                throw new Malformed("seats", "An address has one seat at most.");
            }
            check(host, address, addresses.size(), now);
            String code = post.newCode();
            Sql letter = post.inviting(address, code, new SeenMatch(match, Optional.empty()));
            if (directory
                    .withAddress(address)
                    .filter(owner -> blocks.hasBlocked(owner.playerId(), host))
                    .isEmpty()) {
                writes.add(letter);
            }
            writes.add(Sql.of("delete from guest_seats where created_at < ?", now.minus(KEPT)));
            writes.add(Sql.of(
                    "insert into guest_seats values (?, ?, ?, ?, ?, ?, ?)",
                    match.id().value(),
                    Sha256.hex(code),
                    seat.number(),
                    host.value(),
                    mailbox(address),
                    address,
                    now));
        });
        return writes;
    }

    private void check(PlayerId host, String address, int together, Instant now) {
        if (database.hasRows(Sql.of("select from guest_refusals where mailbox = ?", mailbox(address)))) {
            throw new Malformed("seats", Words.quoted(address) + " has asked to get no invitations from this server.");
        }
        caps.check(
                LimitSettings.CapSettings::guests,
                () -> together
                        - 1
                        + database.count(Sql.of(
                                "select count(*) from guest_seats where host_id = ? and created_at > ?",
                                host.value(),
                                now.minus(Duration.ofDays(1)))),
                "You may invite %d addresses within a day.");
        caps.check(
                any -> TO_ONE_ADDRESS_IN_A_WEEK,
                () -> database.count(Sql.of(
                        "select count(*) from guest_seats where mailbox = ? and created_at > ?",
                        mailbox(address),
                        now.minus(Duration.ofDays(7)))),
                "That address has been sent %d invitations within a week, which is the most. If its owner has an account, invite them by name.");
        caps.check(
                any -> FROM_THE_SERVER_IN_AN_HOUR,
                () -> database.count(Sql.of(
                        "select count(*) from guest_seats where created_at > ?", now.minus(Duration.ofHours(1)))),
                "This server has invited %d addresses within the hour, which is the most.");
    }

    /** The addresses for which the match holds seats. */
    public Map<Seat, String> held(MatchId match) {
        return database
                .query(
                        Sql.of("select * from guest_seats where match_id = ? and address is not null", match.value()),
                        Guests::read)
                .stream()
                .collect(Collectors.toMap(Invitation::seat, invitation -> invitation.address.orElseThrow()));
    }

    public Optional<Invitation> find(String code) {
        return database.first(Sql.of("select * from guest_seats where code_hash = ?", Sha256.hex(code)), Guests::read);
    }

    /** The seat of that match which the code still admits to. */
    public Optional<Seat> seat(MatchId match, String code) {
        return find(code)
                .filter(it -> it.match.equals(match) && it.address.isPresent())
                .map(Invitation::seat);
    }

    /** The address that was sent this code gets no more. */
    public void refuseAll(String code) {
        database.write(Sql.of(
                "insert into guest_refusals select mailbox from guest_seats where code_hash = ? on conflict do nothing",
                Sha256.hex(code)));
    }

    /** An operator's guest may sign up, once. */
    @Override
    public boolean redeem(String code) {
        return database.hasRows(Sql.of("""
                update guest_seats set signed_up = true where code_hash = ? and address is not null and not signed_up
                and host_id in (select id from players where operator) returning 1""", Sha256.hex(code)));
    }

    /** Forgets the address of each seat that is no longer held for it. */
    @Override
    public List<Sql> writes(Change change) {
        Room room = change.after().room();
        Optional<Room> open = change.before().map(Match::room).filter(before -> before.status() == Status.OPEN);
        if (open.isEmpty()) {
            return List.of();
        }
        return open.get().seatsWhere(HELD::equals).stream()
                .filter(seat -> room.status() != Status.OPEN
                        || !room.chair(seat).equals(HELD)
                        || change.events(MatchEvent.SeatChanged.class).stream()
                                .anyMatch(changed -> changed.seat().equals(seat)))
                .map(seat -> Sql.of(
                        "update guest_seats set address = null where match_id = ? and seat = ?",
                        change.after().id().value(),
                        seat.number()))
                .toList();
    }

    private static String mailbox(String address) {
        return Sha256.hex(PlayerDirectory.mailbox(address));
    }

    private static Invitation read(ResultSet row) throws SQLException {
        return new Invitation(
                new MatchId(row.getString("match_id")),
                new Seat(row.getInt("seat")),
                Optional.ofNullable(row.getString("address")));
    }

    @Override
    public Map<String, String> records() {
        return Map.of(
                "guests",
                "select (created_at, match_id, seat) as place, created_at, match_id, seat, address from guest_seats where host_id = ?");
    }
}
