package dev.turnpost.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.TestDatabase;
import dev.turnpost.api.Client;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands, in this process, between the tests' server and data directories of their own. */
@QuarkusTest
class BackupTest {
    private static final Path FIXTURE = Path.of("src/test/resources/backups/format-1.zip");

    @TempDir
    Path folder;

    @Inject
    Database database;

    /** A new database beside the server's. */
    private Map<String, String> emptyDatabase() {
        return emptyDatabase("");
    }

    private Map<String, String> emptyDatabase(String options) {
        TestDatabase.assumeEmbedded();
        var name = Client.freshName();
        database.write(Sql.of("create database " + name + options));
        var settings = new HashMap<>(TestDatabase.settings());
        settings.put(StartupSettings.URL, settings.get(StartupSettings.URL).replaceFirst("/postgres$", "/" + name));
        return settings;
    }

    private static String complaint(Run run) {
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err().lines()).hasSize(1);
        return run.err();
    }

    @Test
    void theFirstFormatRestoresWholeAndItsMatchesStillRead() {
        var target = emptyDatabase();
        assertThat(Run.with(target, "restore", FIXTURE).succeeded()).startsWith("Restored 2 players and 5 matches");
        assertThat(Run.with(target, "rebuild").succeeded()).contains("5 of 5");
        assertThat(TestDatabase.at(target).query(Sql.of("select text from messages"), row -> row.getString(1)))
                .containsExactly("Tab\t, line\n, slash \\N and 🎲");
        assertThat(complaint(Run.with(target, "restore", FIXTURE))).contains("not empty");
    }

    @Test
    void aDamagedFileIsRefusedBeforeAnythingIsMade() throws IOException {
        var whole = Files.readAllBytes(FIXTURE);
        var flipped = whole.clone();
        flipped[whole.length / 3] ^= 1;
        var settings = Map.of("turnpost.data-dir", folder.resolve("data").toString(), StartupSettings.URL, "");
        for (var bytes : List.of(Arrays.copyOf(whole, whole.length / 2), flipped, new byte[0], "{}".getBytes(UTF_8))) {
            assertThat(complaint(Run.with(settings, "restore", Files.write(folder.resolve("file"), bytes))))
                    .containsAnyOf("damaged", "not a backup");
        }
        assertThat(complaint(Run.with(settings, "backup", folder.resolve("new.zip"))))
                .contains("There is no database");
        assertThat(folder.resolve("data")).doesNotExist();
        assertThat(complaint(Run.with(TestDatabase.settings(), "backup", folder.resolve("file"))))
                .contains("exists already");
    }

    @Test
    void whatANewerReleaseHasStoredIsRefused() throws IOException {
        var target = emptyDatabase();
        for (var manifest : List.of(
                "{\"format\": 2}",
                "{\"format\": 1, \"build\": \"9\", \"schema\": \"999\", \"at\": \"2030-01-01T00:00:00Z\", \"players\": 0, \"matches\": 0, \"tables\": []}")) {
            try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("newer.zip")))) {
                zip.putNextEntry(new ZipEntry("manifest.json"));
                zip.write(manifest.getBytes(UTF_8));
            }
            assertThat(complaint(Run.with(target, "restore", folder.resolve("newer.zip"))))
                    .contains("newer release");
        }
        Run.with(target, "restore", FIXTURE).succeeded();
        TestDatabase.at(target)
                .write(
                        Sql.of(
                                "insert into flyway_schema_history values (999, '999', 'later', 'SQL', 'V999__later.sql', 0, 'x', now(), 0, true)"));
        assertThat(complaint(Run.with(target, "rebuild"))).contains("newer release", "V999__later.sql");
        assertThat(refusalToServe(target)).contains("newer release");
    }

    private static String refusalToServe(Map<String, String> database) {
        var serving = new HashMap<>(database);
        serving.put("quarkus.http.port", "0");
        var err = new StringWriter();
        assertThat(Main.commandLine(serving, false).setErr(new PrintWriter(err)).execute())
                .isEqualTo(1);
        assertThat(err.toString()).hasLineCount(1);
        return err.toString();
    }

    /** A copy of the fixture in which one file is changed. */
    private Path altered(String name, UnaryOperator<String> change) throws IOException {
        var copy = Files.createTempFile(folder, "altered", ".zip");
        try (var in = new ZipInputStream(Files.newInputStream(FIXTURE));
                var out = new ZipOutputStream(Files.newOutputStream(copy))) {
            for (var entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                out.putNextEntry(new ZipEntry(entry.getName()));
                var text = new String(in.readAllBytes(), UTF_8);
                out.write((entry.getName().equals(name) ? change.apply(text) : text).getBytes(UTF_8));
            }
            out.putNextEntry(new ZipEntry("guests.tsv"));
        }
        return copy;
    }

    @Test
    void aRestoreThatWasCutShortIsNotServedAndCanBeRunAgain() throws IOException {
        var target = emptyDatabase();
        assertThat(Run.with(target, "restore", altered("players.tsv", rows -> rows + "no row\n"))
                        .status())
                .isNotZero();

        assertThat(refusalToServe(target)).contains("Run restore again");
        assertThat(complaint(Run.with(target, "backup", folder.resolve("empty.zip"))))
                .contains("Run restore again");
        assertThat(Run.with(target, "restore", FIXTURE).succeeded()).startsWith("Restored 2 players");
        assertThat(Run.with(target, "rebuild").succeeded()).contains("5 of 5");
    }

    @Test
    void somebodyElsesTableIsNeitherBackedUpNorRestored() throws IOException {
        var target = emptyDatabase();
        var older = Run.with(
                target, "restore", altered("manifest.json", manifest -> manifest.replace("\"]", "\",\"guests\"]")));
        assertThat(older.succeeded() + older.err()).contains("\"guests\" is not Turnpost's");

        TestDatabase.at(target).write(Sql.of("create table \"Visitors\" (player uuid references players)"));
        Run.with(target, "backup", folder.resolve("new.zip")).succeeded();
        var newer = Run.with(emptyDatabase(), "restore", folder.resolve("new.zip"));
        assertThat(newer.succeeded()).startsWith("Restored 2 players");
        assertThat(newer.err()).isEmpty();
    }

    @Test
    void aDatabaseThatIsNotUtf8OrMayNotBeWrittenIsRefusedAtTheStart() {
        var latin = emptyDatabase(" encoding 'LATIN1' template template0");
        assertThat(refusalToServe(latin)).contains("LATIN1", "UTF8");
        assertThat(complaint(Run.with(latin, "restore", FIXTURE))).contains("LATIN1");

        var guest = emptyDatabase();
        database.write(Sql.of("create role guest login password 'guest'"));
        guest.putAll(Map.of("quarkus.datasource.username", "guest", "quarkus.datasource.password", "guest"));
        assertThat(refusalToServe(guest)).contains("no permission to create tables");
    }

    @Test
    void resettingAPasswordRevokesTheTokens() {
        var ada = Client.player();
        var password = Run.with(
                        TestDatabase.settings(), "reset-password", ada.name().toUpperCase(Locale.ROOT))
                .succeeded()
                .strip();
        Client.refused(401, "unauthenticated", ada.get("/me"));
        Client.refused(
                401,
                "unauthenticated",
                Client.anonymous().post("/tokens", Map.of("name", ada.name(), "password", Client.PASSWORD)));
        Client.ok(201, Client.anonymous().post("/tokens", Map.of("name", ada.name(), "password", password)));
        assertThat(complaint(Run.with(TestDatabase.settings(), "reset-password", "nobody-at-all")))
                .contains("no player named");
    }

    @Test
    void shardSaysWhatAPlainDatabaseLacks() {
        assertThat(complaint(Run.with(emptyDatabase(), "shard"))).contains("no Citus");
    }

    @Test
    void aStartSkipsFlywayOnlyAfterTheLastMigration() {
        assertThat(database.first(
                        Sql.of("select script from flyway_schema_history order by installed_rank desc limit 1"),
                        row -> row.getString(1)))
                .hasValueSatisfying(script -> assertThat(script).endsWith(ServeCommand.LAST_MIGRATION));
    }
}
