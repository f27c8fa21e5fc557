package dev.turnpost.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.Suite;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag(Suite.LONG)
class StartupFaultsIT {
    @TempDir
    Path folder;

    private String complaint(Map<String, String> settings) throws IOException {
        try (var server = Server.launchAsOrdinaryUser(folder, settings)) {
            return server.complaint();
        }
    }

    @Test
    void aPortInUse() throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(complaint(Map.of("QUARKUS_HTTP_PORT", "" + taken.getLocalPort())))
                    .contains("Cannot listen on 127.0.0.1:" + taken.getLocalPort(), "QUARKUS_HTTP_PORT");
        }
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void aPortThatIsNoNumber() throws IOException {
        assertThat(complaint(Map.of("QUARKUS_HTTP_PORT", "eighty"))).contains("must be a number");
    }

    @Test
    void anUnwritableDataDirectory() throws IOException {
        Files.createDirectory(
                folder.resolve("shut"),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("r-xr-xr-x")));
        assertThat(complaint(Map.of("TURNPOST_DATA_DIR", "shut")))
                .contains("Cannot write to the data directory", "shut", "permission denied");
    }

    @Test
    void aLockedDataDirectory() throws IOException {
        try (var first = Server.launchAsOrdinaryUser(folder, Map.of())) {
            var visitor = first.ready();
            assertThat(complaint(Map.of())).contains("in use by another Turnpost");
            visitor.signUp();
        }
    }

    @Test
    void anUnreachableDatabase() throws IOException {
        var url = "jdbc:postgresql://127.0.0.1:" + Server.freePort() + "/turnpost";
        assertThat(complaint(Map.of("QUARKUS_DATASOURCE_JDBC_URL", url + "?password=hunter22")))
                .contains("Cannot use the database at " + url, "refused")
                .doesNotContain("hunter22");
    }

    @Test
    void aDatabaseNamedInADotEnvFile() throws IOException {
        Files.writeString(folder.resolve(".env"), "QUARKUS_DATASOURCE_JDBC_URL=postgres://127.0.0.1/turnpost\n");
        assertThat(complaint(Map.of())).contains("must look like jdbc:postgresql://");
    }

    @Test
    void aSenderThatIsNoAddress() throws IOException {
        assertThat(complaint(Map.of("QUARKUS_MAILER_FROM", "Turnpost")))
                .contains("QUARKUS_MAILER_FROM must be one address");
    }

    @Test
    void aLimitThatIsNoNumber() throws IOException {
        assertThat(complaint(Map.of("TURNPOST_RATES_SIGN_UPS", "many")))
                .contains("TURNPOST_RATES_SIGN_UPS must be a whole number");
        assertThat(complaint(Map.of("TURNPOST_CACHED_MATCHES", "-1")))
                .contains("TURNPOST_CACHED_MATCHES must be a whole number");
    }

    @Test
    void aFaultThatOnlyTheFrameworkFinds() throws IOException {
        assertThat(complaint(Map.of("TURNPOST_MAIL_QUIET", "a while"))).contains("cannot start", "turnpost.mail.quiet");
    }
}
