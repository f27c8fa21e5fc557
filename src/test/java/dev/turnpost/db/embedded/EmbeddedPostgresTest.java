package dev.turnpost.db.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnpost.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedPostgresTest {
    @TempDir
    Path folder;

    private static String ask(EmbeddedPostgres postgres, String password, String sql) throws SQLException {
        try (var connection = DriverManager.getConnection(
                        postgres.settings().get("quarkus.datasource.jdbc.url"), "turnpost", password);
                var statement = connection.createStatement();
                var rows = statement.executeQuery(sql)) {
            rows.next();
            return rows.getString(1);
        }
    }

    private static String ask(EmbeddedPostgres postgres, String sql) throws SQLException {
        return ask(postgres, postgres.settings().get("quarkus.datasource.password"), sql);
    }

    @Tag(Suite.LONG)
    @Test
    void itIsDurablePrivateAndOnLoopbackOnly() throws Exception {
        try (var postgres = EmbeddedPostgres.start(folder, Optional.of("bundled"))) {
            assertThat(ask(postgres, "show server_version")).startsWith("17.");
            assertThat(
                            ask(
                                    postgres,
                                    "select string_agg(name || '=' || setting, ' ' order by name) from pg_settings where name in ('fsync', 'synchronous_commit', 'listen_addresses', 'unix_socket_directories')"))
                    .isEqualTo("fsync=on listen_addresses=127.0.0.1 synchronous_commit=on unix_socket_directories=");
            assertThat(ask(postgres, "select string_agg(distinct auth_method, ' ') from pg_hba_file_rules"))
                    .isEqualTo("scram-sha-256");
            assertThatThrownBy(() -> ask(postgres, "guess", "select 1"))
                    .hasMessageContaining("password authentication failed");
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("password"))))
                    .isEqualTo("rw-------");
            assertThatThrownBy(() -> EmbeddedPostgres.start(folder, Optional.empty()))
                    .isInstanceOf(CannotStart.class)
                    .hasMessageContaining("in use");
        }
        // Whatever else is installed, the directory gets the major version that made it.
        try (var again = EmbeddedPostgres.start(folder, Optional.empty())) {
            assertThat(ask(again, "show server_version")).startsWith("17.");
        }
    }

    @Test
    void aStalePidFileNeverGetsAnotherProcessStopped() throws Exception {
        var data = folder.resolve("closed to others/it's data");
        Files.createDirectories(data);
        EmbeddedPostgres.start(data, Optional.empty()).close();
        var bystander = new ProcessBuilder("sleep", "120").start();
        try {
            Files.writeString(data.resolve("postgres/cluster/postmaster.pid"), bystander.pid() + "\n");
            try (var postgres = EmbeddedPostgres.start(data, Optional.empty())) {
                assertThat(ask(postgres, "select 1")).isEqualTo("1");
            }
            assertThat(bystander.isAlive()).isTrue();
        } finally {
            bystander.destroy();
        }
    }

    @Test
    @Tag(Suite.LONG)
    void aDirectoryOfAnotherMajorVersionIsRefusedByName() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("postgres/cluster")).resolve("PG_VERSION"), "99\n");
        assertThatThrownBy(() -> EmbeddedPostgres.start(folder, Optional.empty()))
                .isInstanceOf(CannotStart.class)
                .hasMessageContaining("needs PostgreSQL 99");
    }
}
