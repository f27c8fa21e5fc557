package dev.turnpost.db;

import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.turnpost.Suite;
import dev.turnpost.TestDatabase;
import dev.turnpost.api.Client;
import dev.turnpost.cli.Server;
import dev.turnpost.db.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server and its commands behind a real PgBouncer in transaction mode, which hands its few sessions round. */
@Tag(Suite.LONG)
class PgBouncerIT {
    private static final Path PROGRAM = Path.of("/usr/sbin/pgbouncer");

    @Test
    void everythingWorksAndNothingIsLeftInASession(@TempDir Path folder, @TempDir Path data) throws Exception {
        try (var postgres = EmbeddedPostgres.start(data, Optional.empty())) {
            int port = Server.freePort();
            var pooled = new HashMap<>(postgres.settings());
            pooled.put("quarkus.datasource.jdbc.url", "jdbc:postgresql://127.0.0.1:" + port + "/postgres");
            var pooler = pooler(folder, port, postgres.settings());
            try {
                await().ignoreExceptions().until(() -> TestDatabase.at(pooled).hasRows(Sql.of("select")));
                play(folder, Server.environment(pooled), postgres.settings());
                for (int session = 0; session < 8; session++) {
                    assertThat(TestDatabase.at(pooled)
                                    .query(
                                            Sql.of(
                                                    "select current_setting('lock_timeout') || ' ' || count(*) from pg_prepared_statements"),
                                            row -> row.getString(1)))
                            .containsExactly("0 0");
                }
            } finally {
                pooler.destroy();
            }
        }
    }

    private static void play(Path folder, Map<String, String> settings, Map<String, String> direct) throws Exception {
        try (var server = Server.launch(folder, settings)) {
            var ada = server.ready().signUp();
            var bo = ada.signUp();
            var matches = Stream.generate(() -> ada.start("adjacent-lands", bo))
                    .limit(8)
                    .toList();
            assertThat(Client.atOnce(matches.size(), i -> ada.post(ada.contest(matches.get(i), bo) + "/resign")))
                    .allMatch(answer -> answer.statusCode() == 200);
            assertThat(ada.listed("/results")).hasSize(8);
            assertThat(ada.read("/players/" + ada.name()).getInt("games[0].ratedMatches"))
                    .isEqualTo(8);

            var raced = ada.create("adjacent-lands", "me", "bot:random");
            assertThat(Client.atOnce(6, i -> ada.post(raced + "/commands?seen=2", "place-peasant d1")))
                    .filteredOn(answer -> answer.statusCode() == 200)
                    .hasSize(1);
            assertThat(ada.listed("/me/inbox?wait=30")).containsExactly(raced);
            await().until(() -> ada.version(raced) == 4);

            // A lock still costs one match a few seconds, and not a whole time-out of the socket.
            try (var connection = TestDatabase.connect(direct);
                    var statement = connection.createStatement()) {
                connection.setAutoCommit(false);
                statement.execute("lock table notes");
                assertThat(refused(503, "unavailable", ada.get(raced + "/note")).getString("detail"))
                        .contains(DatabaseFault.LOCKED.sentence());
            }
            assertThat(Server.run(folder, settings, "rebuild")).contains("9 of 9");
            Server.run(folder, settings, "backup", "all.zip");
            assertThat(server.output()).doesNotContain("ERROR");
        }
    }

    private static Process pooler(Path folder, int port, Map<String, String> direct) throws IOException {
        assertThat(PROGRAM).as("the long suite needs PgBouncer").isExecutable();
        var user = direct.get("quarkus.datasource.username");
        var users = Files.writeString(
                folder.resolve("users.txt"),
                "\"%s\" \"%s\"%n".formatted(user, direct.get("quarkus.datasource.password")));
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        var config = Files.writeString(folder.resolve("pgbouncer.ini"), """
                [databases]
                postgres = host=127.0.0.1 port=%s
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = scram-sha-256
                auth_file = %s
                pool_mode = transaction
                default_pool_size = 4
                server_round_robin = 1
                %s
                """.formatted(
                        URI.create(direct.get("quarkus.datasource.jdbc.url").substring("jdbc:".length()))
                                .getPort(),
                        port,
                        users,
                        System.getProperty("user.name").equals("root") ? "user = nobody" : ""));
        return new ProcessBuilder(PROGRAM.toString(), config.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("pgbouncer.log").toFile())
                .start();
    }
}
