package dev.turnpost.play;

import dev.turnpost.match.NoticeType;
import dev.turnpost.match.Tiding;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Spelling;
import dev.turnpost.store.Sql;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Where notices wait from the transaction that causes them until they are sorted to their receivers. */
public final class Outbox {
    private Outbox() {}

    /** Tells this node that the outbox has something, which spares the wait for the next poll. */
    public record Filled() {}

    public record Row(
            String matchId,
            UUID id,
            UUID playerId,
            String type,
            int rank,
            int version,
            @Nullable Integer turn,
            @Nullable UUID messageId,
            @Nullable Instant lastSeen,
            Instant at) {}

    static Sql posting(List<Tiding> tidings, Instant now) {
        List<NoticeType> order = List.of(NoticeType.values());
        List<Row> rows = Lists.map(
                tidings,
                it -> new Row(
                        it.match().value(),
                        it.id(),
                        it.player().value(),
                        Spelling.of(it.type()),
                        order.indexOf(it.type()),
                        it.version(),
                        it.turn().orElse(null),
                        it.message().orElse(null),
                        it.lastSeen().orElse(null),
                        now));
        return Sql.insert("outbox", rows);
    }
}
