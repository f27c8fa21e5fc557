package dev.turnpost.players;

import dev.turnpost.match.PlayerId;
import dev.turnpost.readmodels.Mark;
import dev.turnpost.rules.Sha256;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

@Singleton
public class Tokens {
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Clock clock;

    /** The only time that a token's secret is known. */
    public record Issued(UUID id, String secret) {}

    /** Who has shown a token, and which. */
    public record Bearer(PlayerId player, UUID token) {}

    Tokens(Clock clock) {
        this.clock = clock;
    }

    @Transactional
    Issued issue(PlayerId player, Optional<String> label) {
        byte[] bits = new byte[32];
        RANDOM.nextBytes(bits);
        // The prefix lets secret scanners, and people, tell what it is.
        String secret = "tp_" + Base64.getUrlEncoder().withoutPadding().encodeToString(bits);
        Token token = new Token();
        token.id = UUID.randomUUID();
        token.playerId = player.value();
        token.hash = Sha256.hex(secret);
        token.label = label.orElse(null);
        token.createdAt = clock.instant();
        token.persist();
        return new Issued(token.id, secret);
    }

    public Optional<Bearer> bearerOf(String secret) {
        Optional<Token> found = Token.find("hash", Sha256.hex(secret)).firstResultOptional();
        return found.map(token -> new Bearer(new PlayerId(token.playerId), token.id));
    }

    /** Oldest first. */
    public List<Token> of(PlayerId player, Optional<Mark> after, int limit) {
        Mark mark = after.orElse(Mark.EARLIEST);
        return Token.find(
                        "playerId = ?1 and (createdAt, cast(id as String)) > (?2, ?3) order by createdAt, cast(id as String)",
                        player.value(),
                        mark.time(),
                        mark.id())
                .range(0, limit - 1)
                .list();
    }

    /** Returns whether the player had such a token. */
    @Transactional
    public boolean revoke(PlayerId player, String id) {
        return Token.delete("playerId = ?1 and cast(id as String) = ?2", player.value(), id) > 0;
    }

    @Transactional
    void revokeOthers(Bearer bearer) {
        Token.delete("playerId = ?1 and id <> ?2", bearer.player().value(), bearer.token());
    }

    /** For a stream, which outlives the check that let it in. */
    @Transactional
    public boolean isLive(Bearer bearer) {
        return Token.count("id", bearer.token()) > 0;
    }
}
