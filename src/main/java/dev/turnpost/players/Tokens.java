package dev.turnpost.players;

import dev.turnpost.match.PlayerId;
import dev.turnpost.readmodels.Mark;
import dev.turnpost.rules.Sha256;
import dev.turnpost.store.Convoy;
import dev.turnpost.store.Database;
import dev.turnpost.store.Sql;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

@Singleton
public class Tokens {
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Database database;
    private final Clock clock;
    private final Convoy<String, Optional<Bearer>> lookups = new Convoy<>("tokens", this::lookUp);

    /** The only time that a token's secret is known. */
    public record Issued(UUID id, String secret) {}

    /** Who has shown a token, and which. */
    public record Bearer(PlayerId player, UUID token) {}

    Tokens(Database database, Clock clock) {
        this.database = database;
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

    /** Read afresh every time, so that a revoked token stops at once on every node. */
    public CompletableFuture<Optional<Bearer>> bearerOf(String secret) {
        return lookups.carry(Sha256.hex(secret));
    }

    private void lookUp(List<Convoy.Rider<String, Optional<Bearer>>> riders) {
        Map<String, Bearer> known = new HashMap<>();
        // The subquery hides their number from the planner, which then keeps one plan.
        Object hashes = riders.stream().map(Convoy.Rider::load).toArray(String[]::new);
        database.query(
                Sql.of(
                        "select hash, player_id, id from tokens where hash = any(array(select unnest(?::text[])))",
                        hashes),
                row -> known.put(
                                row.getString(1),
                                new Bearer(new PlayerId(row.getObject(2, UUID.class)), row.getObject(3, UUID.class)))
                        == null);
        riders.forEach(rider -> rider.answer().complete(Optional.ofNullable(known.get(rider.load()))));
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
