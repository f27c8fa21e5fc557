package dev.turnpost.players;

import dev.turnpost.db.Cursor;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Transactions;
import dev.turnpost.db.Worker;
import dev.turnpost.limits.Caps;
import dev.turnpost.limits.LimitSettings;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.codec.Malformed;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

@Singleton
public final class Tokens {
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Database database;
    private final TokenUses uses;
    private final Caps caps;
    private final Clock clock;

    /** The only time that a token's secret is known. */
    public record Issued(UUID id, String secret) {}

    /**
     * Who has shown a token, and which.
     *
     * @param scopes empty if it has every right
     */
    public record Bearer(PlayerId player, UUID token, Optional<List<Scope>> scopes) {}

    /** What a narrow token is for, and how far it goes. */
    public record Grant(String label, List<Scope> scopes, Optional<Instant> expiresAt) {}

    Tokens(Database database, TokenUses uses, Caps caps, Clock clock) {
        this.database = database;
        this.uses = uses;
        this.caps = caps;
        this.clock = clock;
    }

    static String randomSecret() {
        byte[] bits = new byte[32];
        RANDOM.nextBytes(bits);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bits);
    }

    /** A narrow token, on the word of one that has every right. */
    public Issued grant(UUID grantor, Grant grant) {
        if (grant.expiresAt.filter(time -> !time.isAfter(clock.instant())).isPresent()) {
            throw new Malformed("expiresAt", "Expected a time that is still to come.");
        }
        return Transactions.call(() -> {
            // A reset or a suspension holds this lock while it revokes tokens, and so cannot miss the new one.
            PlayerId player = Token.<Token>findByIdOptional(grantor)
                    .flatMap(token -> Player.<Player>findByIdOptional(token.playerId, LockModeType.PESSIMISTIC_READ))
                    .filter(owner -> Token.count("id", grantor) > 0)
                    .orElseThrow(() -> new Refusal(ErrorCode.UNAUTHENTICATED, "This token has been revoked."))
                    .playerId();
            Token.delete("playerId = ?1 and expiresAt <= ?2", player.value(), clock.instant());
            checkRoomFor(player);
            return issue(player, Optional.of(grant.label), token -> {
                token.scopes = Scope.spelled(grant.scopes);
                token.expiresAt = grant.expiresAt.orElse(null);
            });
        });
    }

    void checkRoomFor(PlayerId player) {
        caps.check(
                LimitSettings.CapSettings::tokens,
                () -> database.count(Sql.of(
                        "select count(*) from tokens where player_id = ? and scopes is not null and coalesce(expires_at > ?, true)",
                        player.value(),
                        clock.instant())),
                "You have %d tokens for programs, which is the most. Revoke one first.");
    }

    Issued issue(PlayerId player, Optional<String> label) {
        return issue(player, label, token -> {});
    }

    private Issued issue(PlayerId player, Optional<String> label, Consumer<Token> narrowing) {
        // The prefix lets secret scanners, and people, tell what it is.
        String secret = "tp_" + randomSecret();
        Token token = new Token();
        narrowing.accept(token);
        token.id = UUID.randomUUID();
        token.playerId = player.value();
        token.hash = Sha256.hex(secret);
        token.label = label.orElse(null);
        token.createdAt = clock.instant();
        Transactions.run(token::persist);
        return new Issued(token.id, secret);
    }

    /** For a ticket, which has its token's rights. */
    Optional<Bearer> bearerOf(UUID id) {
        return Transactions.call(() -> Token.<Token>findByIdOptional(id))
                .filter(token -> token.holdsAt(clock.instant()))
                .map(token -> new Bearer(new PlayerId(token.playerId), token.id, token.scopes()));
    }

    /** Oldest first. */
    public List<Token> of(PlayerId player, Optional<Cursor> after, int limit) {
        Worker.attempt("Noting the use of tokens", uses::write);
        Cursor cursor = after.orElse(Cursor.EARLIEST);
        return Token.find(
                        "playerId = ?1 and (createdAt, cast(id as String)) > (?2, ?3) order by createdAt, cast(id as String)",
                        player.value(),
                        cursor.time(),
                        cursor.id())
                .range(0, limit - 1)
                .list();
    }

    /** Returns whether the player had such a token. */
    public boolean revoke(PlayerId player, String id) {
        return Transactions.call(
                () -> Token.delete("playerId = ?1 and cast(id as String) = ?2", player.value(), id) > 0);
    }

    /** In the transaction that changes the password. */
    void revokeOthers(Bearer bearer) {
        Token.delete("playerId = ?1 and id <> ?2", bearer.player().value(), bearer.token());
    }

    /** For a stream, which outlives the check that let it in. */
    public boolean isLive(Bearer bearer) {
        return bearerOf(bearer.token()).isPresent();
    }
}
