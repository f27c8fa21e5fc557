package dev.turnpost.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.match.Change;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.codec.Spelling;
import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** Remembers for ever which entries each request with an idempotency key made. Within one match, 64 bits tell requests apart. */
@Singleton
public final class Receipts {
    private final Database database;

    public enum Action {
        CREATE,
        COMMANDS
    }

    public record Claim(MatchId match, PlayerId player, Action action, Idempotency idempotency) {
        private long request() {
            return digest(player.value() + " " + Spelling.of(action) + " " + idempotency.key());
        }

        private long fingerprint() {
            return digest(idempotency.fingerprint());
        }

        private static long digest(String text) {
            return ByteBuffer.wrap(Sha256.of(text.getBytes(UTF_8))).getLong();
        }
    }

    record Span(int firstVersion, int lastVersion, int commandsUsed) {}

    public record Row(
            String matchId, long request, long fingerprint, int firstVersion, int lastVersion, int commandsUsed) {}

    Receipts(Database database) {
        this.database = database;
    }

    Optional<Span> find(Claim claim) {
        Sql sql = Sql.of(
                "select fingerprint, first_version, last_version, commands_used from receipts where match_id = ? and request = ?",
                claim.match().value(),
                claim.request());
        return database.first(sql, row -> {
            if (row.getLong(1) != claim.fingerprint()) {
                throw Idempotency.reused();
            }
            return new Span(row.getInt(2), row.getInt(3), row.getInt(4));
        });
    }

    static Sql issuing(Claim claim, Change change) {
        return Sql.append(
                "receipts",
                List.of(new Row(
                        claim.match().value(),
                        claim.request(),
                        claim.fingerprint(),
                        change.entries().get(0).version(),
                        change.after().version(),
                        change.commandsUsed())));
    }
}
