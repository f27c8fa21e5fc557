package dev.turnpost.api;

import static dev.turnpost.api.Client.ok;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.players.AccountRecords;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Sha256;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
class AccountExportTest {
    @Inject
    Database database;

    @Inject
    AccountRecords records;

    @Test
    void itHoldsThePlayersRecordsAndMatchesAndNothingSecretOrAnothers(@TempDir Path folder) throws IOException {
        var ada = Client.player();
        var bo = Client.player();
        var over = ada.contest(ada.start("adjacent-lands", bo), bo);
        ok(201, ada.post(over + "/messages", Map.of("text", "Żółw \"says\"\nhello")));
        ok(201, bo.post(over + "/messages", Map.of("text", "Not hers")));
        ok(200, bo.post(over + "/resign"));
        var running = ada.start("high-card", bo);
        ok(200, ada.put(running + "/note", Map.of("text", "Bluff")));
        var secret = ok(201, ada.post("/me/webhooks", Map.of("url", "http://127.0.0.1:" + ada.port() + "/hook")))
                .getString("secret");
        ok(201, ada.post("/tournaments", Map.of("game", "adjacent-lands", "format", "swiss", "title", "Her cup")));
        database.write(Sql.of(
                "insert into notes select 'x' || n, id, 'many' from players, generate_series(1, 1200) n where name = ?",
                ada.name()));

        var files = new TreeMap<String, String>();
        try (var zip = new ZipFile(
                Files.write(folder.resolve("all.zip"), ada.get("/me/export").asByteArray())
                        .toFile())) {
            for (var entry : Collections.list(zip.entries())) {
                files.put(
                        "/" + entry.getName(),
                        new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
            }
        }
        assertThat(JsonPath.from(files.get("/account.jsonl")).getString("name")).isEqualTo(ada.name());
        assertThat(JsonPath.from(files.get("/messages.jsonl")).getString("text"))
                .isEqualTo("Żółw \"says\"\nhello");
        assertThat(files.get("/notes.jsonl").lines().distinct()).hasSize(1201);
        assertThat(files.get("/matches.jsonl")).hasLineCount(2);
        assertThat(files.get("/tournaments.jsonl")).contains("Her cup");
        assertThat(files.get("/results.jsonl")).contains("\"win\"");
        assertThat(files.get(over + ".json"))
                .isEqualTo(ada.get(over + "/export").asString());
        assertThat(files.get(running.replace("matches", "unfinished") + ".jsonl")
                        .lines()
                        .map(line -> JsonPath.from(line).getMap("")))
                .isEqualTo(ada.read(running + "/log").getList("items"));
        var ids = database.query(
                Sql.of("select id::text, password_hash from players where name in (?, ?)", ada.name(), bo.name()),
                row -> List.of(row.getString(1), row.getString(2)));
        assertThat(String.join("", files.values()))
                .doesNotContain("Not hers", secret, Sha256.hex(ada.token()))
                .doesNotContain(ids.stream().flatMap(List::stream).toList());
    }

    @Test
    void everyTableThatNamesAPlayerIsInItOrIsDerivedFromWhatIs() {
        var tables = database.query(
                Sql.of(
                        "select distinct table_name::text from information_schema.columns where table_schema = 'public' and column_name in ('player_id', 'host_id', 'reporter_id')"),
                row -> row.getString(1));
        var queries = String.join(" ", records.queries().values());
        assertThat(Lists.filter(tables, table -> !queries.matches("(?s).*\\b" + table + "\\b.*")))
                .containsExactlyInAnyOrder(
                        "lobby",
                        "lobby_seats",
                        "inbox",
                        "scores",
                        "rating_strikes",
                        "outbox",
                        "notice_counters",
                        "followed_matches",
                        "match_updates",
                        "aggregate_entries",
                        "vacation_jobs");
    }
}
