package dev.turnpost.players;

import static java.util.Objects.requireNonNull;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Wakeup;
import dev.turnpost.db.Worker;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** Notes when tokens are used, apart from the requests, so that none waits for the write. */
@Singleton
final class TokenUses extends Worker {
    private static final Duration PRECISION = Duration.ofMinutes(1);

    private final Database database;
    private final Map<UUID, Instant> unwritten = new ConcurrentHashMap<>();

    public record Use(UUID id, Instant lastUsedAt) {}

    TokenUses(Database database) {
        super("token-uses", 1, new Wakeup(Duration.ofSeconds(1)));
        this.database = database;
    }

    /** Returns the time up to which further uses need no note. */
    Instant note(UUID token, Optional<Instant> stored, Instant now) {
        Optional<Instant> fresh =
                stored.filter(time -> Duration.between(time, now).abs().compareTo(PRECISION) <= 0);
        if (fresh.isEmpty()) {
            unwritten.put(token, now);
        }
        return fresh.orElse(now).plus(PRECISION);
    }

    /** A write that fails is not repeated: the token's next use is noted in its place. */
    synchronized void write() {
        List<Use> uses = unwritten.keySet().stream()
                .sorted()
                .map(id -> new Use(id, requireNonNull(unwritten.remove(id))))
                .toList();
        if (!uses.isEmpty()) {
            boolean unused = database.tryWrite(Sql.withRows(
                    "update tokens t set last_used_at = u.last_used_at from jsonb_populate_recordset(null::tokens, ?::jsonb) u where t.id = u.id",
                    uses));
        }
    }

    @Override
    protected boolean step() {
        write();
        return false;
    }
}
