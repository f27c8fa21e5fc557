package dev.turnpost.players;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.turnpost.db.Batcher;
import dev.turnpost.db.Database;
import dev.turnpost.db.Presumption;
import dev.turnpost.db.Sql;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Sha256;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Finds out whose a token is. Every use asks the database, so that a revoked token stops at once on every node. */
@Singleton
public final class TokenLookups {
    private static final String STILL_THERE = """
            select lost_race() where not array(select id from tokens where id = any(?::text[]::uuid[])) @> ?::text[]::uuid[]""";
    private static final int MOST_REMEMBERED = 10_000;

    private final Database database;
    private final TokenUses uses;
    private final SilentPlayers silent;
    private final Clock clock;
    private final Batcher<String, Optional<Tokens.Bearer>> lookups = new Batcher<>("tokens", this::lookUp);
    private final Cache<String, Found> recent = Caffeine.newBuilder()
            .maximumSize(MOST_REMEMBERED)
            .executor(Runnable::run)
            .build();

    /** A token's bearer, provided that the token has not been revoked since it was last looked up. */
    public record Presumed(Tokens.Bearer bearer, Presumption unrevoked) {}

    /** It may be presumed until it expires, or until its use must be noted again. */
    private record Found(Presumed presumed, Instant from, Instant until) {}

    TokenLookups(Database database, TokenUses uses, SilentPlayers silent, Clock clock) {
        this.silent = silent;
        this.database = database;
        this.uses = uses;
        this.clock = clock;
    }

    public CompletableFuture<Optional<Tokens.Bearer>> bearerOf(String secret) {
        return lookups.submit(Sha256.hex(secret));
    }

    /** For a request that asks the database in its own write. Empty unless the token has been looked up within a minute. */
    public Optional<Presumed> presumed(String secret) {
        Instant now = clock.instant();
        return Optional.ofNullable(recent.getIfPresent(Sha256.hex(secret)))
                .filter(found -> !now.isBefore(found.from) && now.isBefore(found.until))
                .map(Found::presumed);
    }

    public static Refusal unknown() {
        return new Refusal(ErrorCode.UNAUTHENTICATED, "This token is wrong, has expired or has been revoked.");
    }

    private void lookUp(List<Batcher.Request<String, Optional<Tokens.Bearer>>> requests) {
        Map<String, Tokens.Bearer> known = read(Lists.map(requests, Batcher.Request::item));
        requests.forEach(request -> request.answer().complete(Optional.ofNullable(known.get(request.item()))));
    }

    private Map<String, Tokens.Bearer> read(List<String> hashes) {
        Instant now = clock.instant();
        // The subquery hides their number from the planner, which then keeps one plan.
        Sql sql = Sql.of("""
                select *, (select not (confirmed or listening) from players where id = player_id) as silent
                from tokens where hash = any(array(select unnest(?::text[]))) and coalesce(expires_at > ?, true)""", hashes.toArray(String[]::new), now);
        Map<String, Tokens.Bearer> known = new HashMap<>();
        database.query(sql, row -> Map.entry(row.getString("hash"), admitted(row, now)))
                .forEach(found -> known.put(found.getKey(), found.getValue()));
        recent.invalidateAll(Lists.filter(hashes, hash -> !known.containsKey(hash)));
        return known;
    }

    private Tokens.Bearer admitted(ResultSet row, Instant now) throws SQLException {
        UUID id = row.getObject("id", UUID.class);
        String hash = row.getString("hash");
        Tokens.Bearer bearer = new Tokens.Bearer(
                new PlayerId(row.getObject("player_id", UUID.class)),
                id,
                row.getArray("scopes") == null
                        ? Optional.empty()
                        : Optional.of(Scope.read(Database.texts(row, "scopes"))));
        silent.note(bearer.player(), row.getBoolean("silent"));
        Instant nextNote = uses.note(id, Database.timeIfAny(row, "last_used_at"), now);
        Presumption unrevoked = new Presumption(Sql.withColumns(STILL_THERE, List.of(List.of(id, id))), () -> {
            if (read(List.of(hash)).isEmpty()) {
                throw unknown();
            }
        });
        recent.put(
                hash,
                new Found(
                        new Presumed(bearer, unrevoked),
                        now,
                        Database.timeIfAny(row, "expires_at")
                                .filter(nextNote::isAfter)
                                .orElse(nextNote)));
        return bearer;
    }
}
