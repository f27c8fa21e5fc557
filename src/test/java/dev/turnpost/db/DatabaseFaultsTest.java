package dev.turnpost.db;

import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.player;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.turnpost.TestDatabase;
import dev.turnpost.api.Client;
import dev.turnpost.match.Refusal;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DatabaseFaultsTest {
    @Inject
    Database database;

    private Client ada;
    private String match;

    @BeforeEach
    void start() {
        ada = player();
        match = ada.start("adjacent-lands", player());
    }

    private static void unavailable(String cause, Response response) {
        assertThat(refused(503, "unavailable", response).getString("detail")).contains(cause);
        assertThat(response.header("Retry-After")).isNotNull();
    }

    @Test
    void aConflictThatNobodyAsksAboutIsThrown() {
        var twice = Sql.of("insert into heartbeat values (true, now()), (true, now())");

        assertThat(database.tryWrite(twice)).isFalse();
        assertThatThrownBy(() -> database.write(twice)).isInstanceOf(Refusal.class);
    }

    @Test
    void aLockedMatchHoldsUpNoOtherAndItsOwnWaitEnds() throws SQLException {
        TestDatabase.assumeEmbedded();
        var other = ada.start("adjacent-lands", player());
        try (var operator = TestDatabase.connect(TestDatabase.settings());
                var statement = operator.createStatement()) {
            operator.setAutoCommit(false);
            statement.execute("select from lobby where '/matches/' || match_id = '" + match + "' for update");
            var waiting = Sql.of("select from pg_locks where not granted");
            var held = CompletableFuture.supplyAsync(() -> ada.post(match + "/commands", "place-peasant d1"));
            await().until(() -> database.hasRows(waiting));

            ada.play(other, "place-peasant d1");
            assertThat(held).as("the other match's turn came first").isNotDone();
            unavailable("locked", held.join());
            assertThat(database.hasRows(waiting))
                    .as("no statement is left waiting")
                    .isFalse();
        }
        assertThat(ada.play(match, "place-peasant d1").getInt("match.version")).isEqualTo(4);
    }

    @Test
    void aReadOnlyDatabaseIsReadAndServiceResumesUnaided() throws SQLException {
        TestDatabase.assumeEmbedded();
        try (var operator = TestDatabase.connect(TestDatabase.settings());
                var statement = operator.createStatement()) {
            statement.execute("alter database postgres set default_transaction_read_only = on");
            try {
                statement.execute(
                        "select pg_terminate_backend(pid, 5000) from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()");
                await().untilAsserted(
                                () -> unavailable("read-only", ada.post(match + "/commands", "place-peasant d1")));
                await().untilAsserted(() -> unavailable(
                        "read-only",
                        ada.post("/players", Map.of("name", Client.freshName(), "password", Client.PASSWORD))));
                await().untilAsserted(() -> ok(200, ada.get(match)));
            } finally {
                statement.execute("alter database postgres reset default_transaction_read_only");
            }
        }
        // Until every connection of the pool has been tried or renewed.
        await().during(Duration.ofSeconds(2))
                .untilAsserted(() -> assertThat(Client.atOnce(
                                20, i -> ada.request(Map.of("text", "n")).put(match + "/note")))
                        .allMatch(answer -> answer.statusCode() == 200));
        ada.play(match, "place-peasant d1");
    }

    @Test
    void aFullDiskIsNamedAndTheNodeIsNotReady() {
        database.write(
                Sql.of("create function no_room() returns trigger language plpgsql as 'begin raise disk_full; end'"));
        database.write(Sql.of("create trigger no_room before insert on notes execute function no_room()"));
        try {
            unavailable("disk is full", ada.request(Map.of("text", "n")).put(match + "/note"));
            assertThat(ok(503, ada.request().basePath("/q").get("/health/ready"))
                            .getList("checks.findAll { it.status == 'DOWN' }.name"))
                    .containsExactly("The database's disk has room");
        } finally {
            database.write(Sql.of("drop function no_room cascade"));
        }
    }

    @Test
    void withNoPoolerEachSessionHasTheServersSettings() {
        assertThat(database.query(
                        Sql.of("select current_setting('enable_seqscan') || ' ' || current_setting('lock_timeout')"),
                        row -> row.getString(1)))
                .containsExactly("off 3s");
    }
}
