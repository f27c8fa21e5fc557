package dev.turnpost.lobby;

import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Status;
import io.quarkus.test.TestTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;

/** Counts the rows that PostgreSQL reads, which unlike a time is the same on any machine. */
@QuarkusTest
class CrowdedLobbyTest {
    private static final int MATCHES = 10_000;
    private static final int OF_A_PLAYER = 50;

    /** The driver and then PostgreSQL may each settle on a plan after five runs. */
    private static final int RUNS = 15;

    private static final PlayerId ADA = new PlayerId(new UUID(0, 0));
    private static final PlayerId BO = new PlayerId(new UUID(0, 1));

    @Inject
    EntityManager entities;

    private record Question(long answer, LongSupplier ask) {}

    @Test
    @TestTransaction
    void noQuestionReadsEverybodysMatches() {
        // Statistics lag behind a table that grows.
        crowd(0, 3_000);
        entities.createNativeQuery("analyze lobby, lobby_seats").executeUpdate();
        crowd(3_000, MATCHES);
        var questions = new LinkedHashMap<String, Question>();
        questions.put("own", new Question(OF_A_PLAYER, () -> search(null, Status.RUNNING, ADA, null)));
        questions.put("another's", new Question(OF_A_PLAYER, () -> search(null, null, BO, null)));
        questions.put("hosted", new Question(OF_A_PLAYER, () -> search(null, null, null, ADA)));
        questions.put("running", new Question(OF_A_PLAYER + 1, () -> search("crowd", Status.RUNNING, null, null)));
        questions.put("open", new Question(0, () -> search("crowd", Status.OPEN, null, null)));
        questions.put("another game", new Question(0, () -> search("none", null, null, null)));
        questions.put(
                "invitations",
                new Question(
                        0, () -> Lobby.invitations(ADA, Optional.empty(), 51).size()));
        questions.put("cap", new Question(OF_A_PLAYER, () -> Lobby.unfinished(ADA)));
        questions.put("cap on bots", new Question(0, () -> Lobby.unfinishedAllBot(ADA)));
        questions.put("cap on forks", new Question(0, () -> Lobby.made(ADA, LobbyMatch.Origin.FORK, Instant.EPOCH)));
        questions.put(
                "vacation", new Question(OF_A_PLAYER, () -> Lobby.running(ADA).size()));
        questions.put(
                "deletion",
                new Question(OF_A_PLAYER, () -> Lobby.unfinishedWith(ADA).size()));

        askAll(questions);
    }

    @Test
    @TestTransaction
    void norDoesItReadPastPrivateOrFinishedOnes() {
        crowd(0, MATCHES);
        entities.createNativeQuery("""
        update lobby set visibility = 'PRIVATE', status = 'FINISHED' where game = 'crowd' and match_id <> 'crowd1';
        analyze lobby, lobby_seats""").executeUpdate();
        askAll(Map.of(
                "all", new Question(OF_A_PLAYER + 1, () -> search(null, null, null, null)),
                "of the game", new Question(OF_A_PLAYER + 1, () -> search("crowd", null, null, null)),
                "finished", new Question(OF_A_PLAYER, () -> search("crowd", Status.FINISHED, null, null)),
                "inbox", new Question(0, () -> InboxItem.matches(ADA).size())));
    }

    private void askAll(Map<String, Question> questions) {
        assertSoftly(softly -> questions.forEach((name, question) -> {
            long read = 0;
            for (int run = 0; run < RUNS; run++) {
                long before = rowsRead();
                softly.assertThat(question.ask.getAsLong()).as(name).isEqualTo(question.answer);
                read = Math.max(read, rowsRead() - before);
            }
            softly.assertThat(read).as("rows read for " + name).isLessThan(MATCHES / 5);
        }));
    }

    /** Ada's are the oldest, and so the last that a walk from the newest would come to. Pairs' matches are mingled. */
    private void crowd(int from, int to) {
        entities.createNativeQuery("""
                with made as (
                    insert into lobby (
                        match_id, game, status, visibility, origin, host_id, rated, version, awaited, deadlines,
                        created_at, updated_at)
                    select 'crowd' || n, 'crowd', 'RUNNING', 'PUBLIC', 'NEW', lpad((n / 1000 * 20 + mod(n, 20))::text, 32, '0')::uuid,
                        false, 3, '{}', '{}', now() + n * interval '1 second', now()
                    from generate_series(%d, %d - 1) n returning match_id, host_id)
                insert into lobby_seats (match_id, seat, player_id, resigned)
                select match_id, seat, case seat when 1 then host_id else md5(host_id::text)::uuid end, false
                from made, generate_series(1, 2) seat""".formatted(from, to)).executeUpdate();
    }

    private static long search(String game, Status status, PlayerId player, PlayerId host) {
        var filter = new Lobby.Filter(
                Optional.ofNullable(game),
                Optional.ofNullable(status),
                Optional.ofNullable(player),
                Optional.ofNullable(host),
                false);
        return Lobby.search(Optional.of(ADA), filter, Optional.empty(), OF_A_PLAYER + 1)
                .size();
    }

    private long rowsRead() {
        return (Long) entities.createNativeQuery(
                        "select sum(seq_tup_read + idx_tup_fetch)::bigint from pg_stat_xact_user_tables", Long.class)
                .getSingleResult();
    }
}
