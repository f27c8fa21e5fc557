package dev.turnpost.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnpost.Suite;
import dev.turnpost.TestDatabase;
import dev.turnpost.db.Sql;
import dev.turnpost.db.embedded.EmbeddedPostgres;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rows are written as the schema before each migration has them. */
@Tag(Suite.LONG)
class LeanTurnsMigrationTest {
    private static final PlayerId ADA = new PlayerId(new UUID(1, 2));

    private static Receipts.Claim claim(String key, String fingerprint) {
        return new Receipts.Claim(new MatchId("m"), ADA, Receipts.Action.COMMANDS, new Idempotency(key, fingerprint));
    }

    private static void migrate(EmbeddedPostgres postgres, int first, int last) throws Exception {
        try (var connection = TestDatabase.connect(postgres.settings());
                var statement = connection.createStatement()) {
            for (int version = first; version <= last; version++) {
                try (var script = Files.newDirectoryStream(Path.of("db/migration"), "V" + version + "__*")) {
                    statement.execute(Files.readString(script.iterator().next()));
                }
            }
        }
    }

    @Test
    void oldKeysStillWorkAndInboxesStayAsTheyWere(@TempDir Path folder) throws Exception {
        try (var postgres = EmbeddedPostgres.start(folder, Optional.empty())) {
            migrate(postgres, 1, 13);
            var database = TestDatabase.at(postgres);
            database.write(Sql.of("""
                    insert into receipts values ('m', '%1$s', 'commands', 'a key', 'a body', 4, 6, 2);
                    insert into lobby values ('m', 'g', 'RUNNING', 'PUBLIC', 'NEW', '%1$s', false, 6, '{2}', '{null,null}', null, null, null, null, now(), now());
                    insert into lobby_seats (match_id, seat, player_id, resigned) values ('m', 1, gen_random_uuid(), false), ('m', 2, '%1$s', false);
                    insert into inbox values ('m', '%1$s', 'g', 6, 5, '2030-01-01Z', null, '2030-01-01Z'::timestamptz + interval '2400000 hours')""".formatted(ADA.value())));
            var inbox = Sql.of("select i::text from inbox i");
            var before = database.query(inbox, row -> row.getString(1));

            migrate(postgres, 14, 14);

            assertThat(database.query(inbox, row -> row.getString(1)))
                    .hasSize(1)
                    .isEqualTo(before);
            var receipts = new Receipts(database);
            assertThat(receipts.find(claim("a key", "a body"))).contains(new Receipts.Span(4, 6, 2));
            assertThat(receipts.find(claim("another key", "a body"))).isEmpty();
            assertThatThrownBy(() -> receipts.find(claim("a key", "another body")))
                    .hasMessageContaining("another body");
        }
    }

    @Test
    void theOwnersOfWaitingPlansGetNoticesFromThenOn(@TempDir Path folder) throws Exception {
        try (var postgres = EmbeddedPostgres.start(folder, Optional.empty())) {
            migrate(postgres, 1, 1);
            var database = TestDatabase.at(postgres);
            database.write(
                    Sql.of(
                            "insert into players select gen_random_uuid(), n, n, '', null, false, 'NONE', now() from unnest('{waiting,dropped,none}'::text[]) n"));
            migrate(postgres, 2, 14);
            database.write(Sql.of("""
                    update players set listening = false;
                    insert into plans select 'm', id, id, case when name = 'waiting' then '[]'::jsonb end, 3, false, null, null, null, 0
                    from players where name <> 'none'"""));

            migrate(postgres, 15, 15);

            assertThat(database.query(Sql.of("select name from players where listening"), row -> row.getString(1)))
                    .containsExactly("waiting");
        }
    }
}
