package dev.turnpost.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.turnpost.TestDatabase;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.match.Change;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Visibility;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.match.seating.Seating;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seed;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BatchingTest {
    @BeforeEach
    void shardsHaveNoBatches() {
        TestDatabase.assumeEmbedded();
    }

    @Inject
    Database database;

    @Inject
    Catalogue catalogue;

    @Inject
    EventStore store;

    private Change creation() {
        var host = new PlayerId(UUID.randomUUID());
        var request = new Seating.Request(
                catalogue.get("adjacent-lands"),
                host,
                List.of(Chair.of(host), Chair.OPEN),
                Map.of(),
                Visibility.PRIVATE,
                true,
                Optional.empty());
        return Seating.create(MatchId.random(), request, Seed.random(), Instant.parse("2099-01-01T00:00:00Z"));
    }

    /** Keeps one trip in the database for a while, so that these all go on the next. */
    private List<CompletableFuture<Boolean>> together(Supplier<List<CompletableFuture<Boolean>>> appends) {
        var slow = store.append(creation(), List.of(Sql.of("select pg_sleep(1)")));
        await().pollInterval(Duration.ofMillis(5))
                .until(() -> database.hasRows(Sql.of("select from pg_stat_activity where wait_event = 'PgSleep'")));
        var queued = appends.get();
        assertThat(slow.join()).isTrue();
        return queued;
    }

    private long transactions(List<Change> changes) {
        return changes.stream()
                .flatMap(change -> database
                        .query(
                                Sql.of(
                                        "select xmin::text from entries where match_id = ?",
                                        change.after().id().value()),
                                row -> row.getString(1))
                        .stream())
                .distinct()
                .count();
    }

    @Test
    void appendsThatWaitTogetherCommitTogether() {
        var changes = Stream.generate(this::creation).limit(20).toList();
        assertThat(together(() -> Lists.map(changes, change -> store.append(change, List.of()))))
                .allMatch(CompletableFuture::join);
        assertThat(transactions(changes)).isEqualTo(1);
    }

    @Test
    void aConflictOrAFaultFailsOnlyItsOwnAppend() {
        var stored = creation();
        store.append(stored, List.of()).join();
        var faulty = creation();
        var twin = creation();
        var others = Stream.generate(this::creation).limit(12).toList();
        var answers = together(() -> Lists.concat(
                List.of(
                        store.append(stored, List.of()),
                        store.append(
                                faulty, List.of(Sql.insert("match_titles", List.of(Map.of("match_id", "no title"))))),
                        store.append(twin, List.of()),
                        store.append(twin, List.of())),
                Lists.map(others, change -> store.append(change, List.of()))));

        assertThat(answers.get(0).join()).isFalse();
        assertThatThrownBy(answers.get(1)::join).rootCause().hasMessageContaining("not-null");
        assertThat(List.of(answers.get(2).join(), answers.get(3).join())).containsExactlyInAnyOrder(true, false);
        assertThat(answers.subList(4, answers.size())).allMatch(CompletableFuture::join);
        assertThat(transactions(List.of(faulty))).isZero();
        assertThat(others).allMatch(change -> transactions(List.of(change)) == 1);
    }
}
