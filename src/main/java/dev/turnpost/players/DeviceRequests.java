package dev.turnpost.players;

import static java.util.stream.Collectors.joining;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Transactions;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Refusal;
import dev.turnpost.rules.Sha256;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** The device flow of RFC 8628: a program shows a code, a player approves it, and the program collects a narrow token. */
@Singleton
public final class DeviceRequests {
    public static final Duration LIFE = Duration.ofMinutes(15);
    public static final Duration INTERVAL = Duration.ofSeconds(5);

    /** With no vowel a code spells no word, and has no letter that looks like a digit. */
    private static final String LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

    private static final int CODE_LENGTH = 8;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Database database;
    private final Tokens tokens;
    private final Clock clock;

    public record Codes(String device, String user) {}

    public record Pending(String userCode, String label, List<Scope> scopes, Instant expiresAt) {}

    public record Granted(String secret, List<Scope> scopes) {}

    /** The codes of RFC 6749 and RFC 8628 that this flow uses. */
    public enum Cause {
        INVALID_REQUEST,
        INVALID_SCOPE,
        INVALID_GRANT,
        UNSUPPORTED_GRANT_TYPE,
        AUTHORIZATION_PENDING,
        SLOW_DOWN,
        ACCESS_DENIED,
        EXPIRED_TOKEN
    }

    /** Why a program gets no token, or none yet. */
    public static final class NotGranted extends RuntimeException {
        public final Cause why;

        public NotGranted(Cause why, String sentence) {
            super(sentence, null, false, false);
            this.why = why;
        }
    }

    private record Polled(Pending request, Optional<UUID> answeredBy, boolean approved, boolean hasty) {}

    DeviceRequests(Database database, Tokens tokens, Clock clock) {
        this.database = database;
        this.tokens = tokens;
        this.clock = clock;
    }

    public Codes open(String label, List<Scope> scopes) {

        String letters = Stream.generate(() -> String.valueOf(LETTERS.charAt(RANDOM.nextInt(LETTERS.length()))))
                .limit(CODE_LENGTH)
                .collect(joining());
        String deviceCode = Tokens.randomSecret();
        Instant now = clock.instant();
        database.write(Sql.all(List.of(
                // They are kept a while, so that a late program is told that its code has expired.
                Sql.of("delete from device_requests where expires_at < ?", now.minus(Duration.ofDays(1))),
                Sql.of(
                        "insert into device_requests values (?, ?, ?, ?, ?)",
                        Sha256.hex(deviceCode),
                        letters,
                        label,
                        Scope.spelled(scopes).toArray(String[]::new),
                        now.plus(LIFE)))));
        return new Codes(deviceCode, grouped(letters));
    }

    public Pending find(String typed) {
        return database.first(
                        Sql.of(
                                "select * from device_requests where user_code = ? and expires_at > ? and approved is null",
                                letters(typed),
                                clock.instant()),
                        DeviceRequests::read)
                .orElseThrow(DeviceRequests::unknown);
    }

    public Pending answer(String typed, Tokens.Bearer player, boolean approves) {
        if (approves) {
            tokens.checkRoomFor(player.player());
        }
        return database.first(
                        Sql.of("""
                                update device_requests set answered_by = t.id, approved = ?
                                from (select id from tokens where id = ? for key share) t
                                where user_code = ? and expires_at > ? and approved is null returning *""", approves, player.token(), letters(typed), clock.instant()), DeviceRequests::read)
                .orElseThrow(DeviceRequests::unknown);
    }

    /** Gives the token once, or throws {@link NotGranted}. */
    public Granted collect(String deviceCode) {
        String hash = Sha256.hex(deviceCode);
        Instant now = clock.instant();
        // A second's grace, since the network may bring two punctual polls closer together.
        Polled polled = database.first(
                        Sql.of("""
                                update device_requests d set polled_at = ? from device_requests old
                                where d.code_hash = ? and old.code_hash = d.code_hash returning d.*, old.polled_at > ? as hasty""", now, hash, now.minus(INTERVAL).plusSeconds(1)),
                        row -> new Polled(
                                read(row),
                                Optional.ofNullable(row.getObject("answered_by", UUID.class)),
                                row.getBoolean("approved"),
                                row.getBoolean("hasty")))
                .orElseThrow(DeviceRequests::spent);
        if (!polled.request.expiresAt.isAfter(now)) {
            throw new NotGranted(Cause.EXPIRED_TOKEN, "The code has expired. Ask for a new one.");
        }
        UUID grantor = polled.answeredBy.orElseThrow(() -> polled.hasty
                ? new NotGranted(Cause.SLOW_DOWN, "Wait 5 seconds longer between requests.")
                : new NotGranted(Cause.AUTHORIZATION_PENDING, "The player has not answered yet."));
        if (!polled.approved) {
            throw new NotGranted(Cause.ACCESS_DENIED, "The player has said no.");
        }
        return Transactions.call(() -> {
            Tokens.Issued issued = tokens.grant(
                    grantor, new Tokens.Grant(polled.request.label, polled.request.scopes, Optional.empty()));
            if (!database.hasRows(Sql.of("delete from device_requests where code_hash = ? returning 1", hash))) {
                throw spent();
            }
            return new Granted(issued.secret(), polled.request.scopes);
        });
    }

    /** Letter case, width, spaces and dashes do not matter. */
    private static String letters(String typed) {
        return Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private static String grouped(String letters) {
        return letters.substring(0, CODE_LENGTH / 2) + "-" + letters.substring(CODE_LENGTH / 2);
    }

    private static Pending read(ResultSet row) throws SQLException {
        return new Pending(
                grouped(row.getString("user_code")),
                row.getString("label"),
                Scope.read(Database.texts(row, "scopes")),
                Database.time(row, "expires_at"));
    }

    private static Refusal unknown() {
        return new Refusal(
                ErrorCode.NOT_FOUND,
                "No program is waiting with that code. Check its eight letters; a code lasts 15 minutes and is answered once.");
    }

    private static NotGranted spent() {
        return new NotGranted(Cause.INVALID_GRANT, "This device_code is wrong, or has been used.");
    }
}
