package dev.turnpost.api;

import static dev.turnpost.api.Client.atOnce;
import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.player;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.turnpost.Suite;
import dev.turnpost.TestClock;
import dev.turnpost.TestDatabase;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.exports.Export;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class ClocksOverHttpTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @Inject
    TestClock clock;

    @Inject
    Database database;

    private Client ada;
    private Client bo;

    @BeforeEach
    void signUp() {
        clock.forgetAlarms();
        ada = player();
        bo = player();
    }

    private String duel(Map<String, ?> terms) {
        var match = ada.create("adjacent-lands", List.of("me", "open"), Map.of("clock", terms));
        ok(200, bo.post(match + "/join"));
        return match;
    }

    private Instant deadline(String match) {
        return Instant.parse(ada.read(match).getString("seats[0].deadline"));
    }

    private void awaitVersion(String match, int version) {
        await().atMost(PATIENCE).until(() -> ada.version(match) == version);
    }

    @Test
    void twoPeopleGetThreeDaysAndABankAndOneGetsNoClock() {
        var match = ada.start("adjacent-lands", bo);
        var read = ada.read(match);
        assertThat(read.getMap("clock")).isEqualTo(Map.of("perTurn", "P3D", "bank", "P3D", "onTimeout", "autoplay"));
        assertThat(deadline(match))
                .isEqualTo(Instant.parse(read.getString("updatedAt")).plus(Duration.ofDays(6)));
        assertThat(ada.read("/matches?player=" + ada.name()).getList("items[0].seats.deadline"))
                .containsExactly(deadline(match).toString(), null);
        assertThat(ada.read(ada.create("adjacent-lands", "me", "bot:random")).getString("clock"))
                .isNull();
        var alone = ada.create("warriors-vs-creeps", "me", "open");
        assertThat(ok(200, ada.post(alone + "/start")).getString("clock")).isNull();
    }

    @Test
    void theInboxHasTheNearestDeadlineFirst() {
        var untimed = ada.create("heroes-of-code", "me");
        var slow = duel(Map.of("perTurn", "P60D"));
        var quick = duel(Map.of("perTurn", "PT1H"));
        assertThat(ada.listed("/me/inbox")).containsExactly(quick, slow, untimed);
        var page = ada.read("/me/inbox?limit=2");
        assertThat(page.getString("items[0].deadline"))
                .isEqualTo(deadline(quick).toString());
        assertThat(ada.listed("/me/inbox?cursor=" + page.getString("next"))).containsExactly(untimed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            clock.perTurn   | {}
            clock.perTurn   | {"perTurn": "PT0.5S"}
            clock.perTurn   | {"perTurn": "P61D"}
            clock.perTurn   | {"perTurn": "P60DT0.5S"}
            clock.perTurn   | {"perTurn": 60}
            clock.bank      | {"perTurn": "P1D", "bank": "-PT1S"}
            clock.onTimeout | {"perTurn": "P1D", "onTimeout": "lose"}
            """)
    void aBadClockIsNamed(String field, String terms) {
        var answer =
                ada.post("/matches", "{\"game\": \"heroes-of-code\", \"seats\": [\"me\"], \"clock\": " + terms + "}");
        assertThat(refused(400, "malformed", answer).getString("field")).isEqualTo(field);
    }

    @Test
    void aReminderComesAndThenATimeoutWhoseTurnABotFinishes() throws IOException {
        var match = duel(Map.of("perTurn", "P4D", "bank", "P1D"));
        try (var notices = Listener.open(ada, "/me/stream")) {
            clock.pass(Duration.ofDays(4));
            assertThat(notices.types(2)).containsExactly("your-turn", "reminder");
            // Each entry makes the alarm ring again, but the reminder is not repeated.
            ok(
                    200,
                    bo.request(Map.of("until", clock.instant().plusSeconds(60).toString()))
                            .put("/me/vacation"));
            clock.pass(Duration.ofDays(1));
            assertThat(notices.types(1)).containsExactly("timed-out");
        }
        awaitVersion(match, 6);
        var log = ada.read(match + "/log?after=4");
        assertThat(log.getList("items.by")).containsExactly("clock", "bot");
        assertThat(log.getString("items[0].text")).isEqualTo("time-out");
        assertThat(ada.read(match).getMap("times[0]"))
                .containsEntry("timeouts", 1)
                .containsEntry("bank", "PT0S");
        assertThat(bo.listed("/me/inbox")).containsExactly(match);
    }

    @Test
    void aMoveAResignationAndATimeoutThatRaceGiveOneEnding() {
        var matches = Stream.generate(() -> duel(Map.of("perTurn", "PT1H", "onTimeout", "forfeit")))
                .limit(12)
                .toList();
        clock.pass(Duration.ofHours(1));
        // The first timeout shows that the timekeeper has set to work on them.
        await().atMost(PATIENCE).pollInterval(Duration.ofMillis(5)).until(() -> ada.version(matches.get(0)) == 4);
        var answers = atOnce(
                24,
                i -> i % 2 == 0
                        ? ada.post(matches.get(i / 2) + "/commands", "place-peasant d1")
                        : bo.post(matches.get(i / 2) + "/resign"));
        assertThat(answers).allMatch(answer -> answer.statusCode() == 200 || answer.statusCode() == 409);
        for (var match : matches) {
            var types = ada.read(match + "/log").getList("items.events.type.flatten()", String.class);
            assertThat(types)
                    .containsOnlyOnce("match-finished", "seat-resigned")
                    .endsWith("match-finished");
        }
    }

    @Test
    void aVacationPausesEveryMatchAndThoseThatStartDuringIt() {
        var match = duel(Map.of("perTurn", "P2D"));
        var open = ada.create("adjacent-lands", List.of("me", "open"), Map.of("clock", Map.of("perTurn", "P1D")));
        clock.pass(Duration.ofDays(1));
        var until = clock.instant().plus(Duration.ofDays(20));
        assertThat(ok(200, ada.request(Map.of("until", until.toString())).put("/me/vacation"))
                        .getString("until"))
                .isEqualTo(until.toString());
        assertThat(ada.read(match + "/log?after=3").getList("items.text")).containsExactly("pause");
        assertThat(ok(200, bo.post(open + "/join")).getString("times[0].pausedUntil"))
                .isEqualTo(until.toString());
        assertThat(deadline(open)).isBetween(until.plus(Duration.ofHours(23)), until.plus(Duration.ofDays(1)));

        clock.pass(Duration.ofDays(10));
        ok(204, ada.request().delete("/me/vacation"));
        assertThat(deadline(match))
                .isBetween(
                        clock.instant().plus(Duration.ofHours(23)),
                        clock.instant().plus(Duration.ofDays(1)));
        assertThat(ada.read(match + "/log?after=3").getList("items.text")).containsExactly("pause", "resume");

        for (var tooLong : List.of(
                clock.instant().plus(Duration.ofDays(21)), clock.instant().minusSeconds(1), Instant.MAX)) {
            refused(
                    400,
                    "malformed",
                    ada.request(Map.of("until", tooLong.toString())).put("/me/vacation"));
        }
        assertThat(ada.version(match)).isEqualTo(5);
        assertThat(Duration.parse(ada.read("/me").getString("vacation.left")))
                .isBetween(Duration.ofDays(19), Duration.ofDays(20));
    }

    @Test
    void clocksGetBackAnOutageOfMoreThanTenMinutes() {
        var idle = duel(Map.of("perTurn", "PT1H"));
        var before = deadline(idle);
        clock.passWithEveryNodeDown(Duration.ofMinutes(9));
        var busy = duel(Map.of("perTurn", "PT1H", "bank", "PT1H"));
        assertThat(deadline(idle)).isEqualTo(before);

        clock.passWithEveryNodeDown(Duration.ofDays(2));
        assertThat(ada.play(busy, "place-peasant d1").getString("match.times[0].bank"))
                .isEqualTo("PT1H");
        awaitVersion(idle, 4);
        assertThat(ada.read(idle + "/log?after=3").getList("items.text")).containsExactly("restore-time");
        assertThat(Duration.between(before, deadline(idle)))
                .isBetween(Duration.ofDays(2), Duration.ofDays(2).plusMinutes(1));
    }

    @Test
    void aMatchThatNeverFillsExpires() throws IOException {
        try (var notices = Listener.open(bo, "/me/stream")) {
            var match = ada.create("adjacent-lands", "me", "@" + bo.name());
            assertThat(notices.next().data().getString("text"))
                    .isEqualTo(ada.name() + " invites you to “Adjacent Lands”.");
            clock.pass(Duration.ofDays(14));
            assertThat(notices.next().data().getString("text")).isEqualTo("“Adjacent Lands” has been called off.");
            assertThat(ada.read(match).getString("status")).isEqualTo("aborted");
        }
    }

    @Test
    @Tag(Suite.LONG)
    void inEveryGameAMatchInWhichEveryoneStopsAnsweringEnds() {
        var cy = player();
        var games = ada.read("/games");
        var matches = new ArrayList<String>();
        for (int i = 0; i < games.getList("items").size(); i++) {
            var others = List.of(bo, cy).subList(0, Math.min(3, games.getInt("items[" + i + "].maxSeats")) - 1);
            var seats = Lists.concat(List.of("me"), Collections.nCopies(others.size(), "open"));
            var match = ada.create(
                    games.getString("items[" + i + "].id"), seats, Map.of("clock", Map.of("perTurn", "P1D")));
            others.forEach(other -> ok(200, other.post(match + "/join")));
            matches.add(match);
        }
        await().atMost(Duration.ofMinutes(2)).until(() -> {
            clock.pass(Duration.ofDays(1));
            return ada.listed("/matches?status=running&player=" + ada.name()).isEmpty();
        });
        assertThat(matches).hasSizeGreaterThanOrEqualTo(5).allSatisfy(match -> {
            assertThat(ada.read(match).getString("status")).isEqualTo("finished");
            assertThat(ada.read(match + "/log?limit=500").getList("items.by")).contains("clock");
        });
    }

    @Test
    void aVacationThatACrashKeptFromAMatchIsLoggedThereLater() {
        TestDatabase.assumeEmbedded();
        var match = duel(Map.of("perTurn", "P2D"));
        database.write(Sql.of(
                "create function crash() returns trigger language plpgsql as 'begin raise connection_failure; end'"));
        database.write(
                Sql.of(
                        "create trigger crash before insert on entries for each row when (new.command ->> 'type' = 'pause') execute function crash()"));
        try {
            refused(
                    503,
                    "unavailable",
                    ada.request(Map.of(
                                    "until",
                                    clock.instant().plus(Duration.ofDays(5)).toString()))
                            .put("/me/vacation"));
        } finally {
            database.write(Sql.of("drop function crash cascade"));
        }
        clock.pass(Duration.ofMinutes(1));

        awaitVersion(match, 4);
        assertThat(ada.read(match).getString("times[0].pausedUntil")).isNotNull();
    }

    @Test
    void aClockThatJumpsAheadAndIsSetRightForfeitsNobodyAndStopsNoClock() {
        var terms = Map.of("perTurn", "PT1H", "onTimeout", "forfeit");
        var before = duel(terms);
        var room = ada.create("adjacent-lands", "me", "open");
        clock.passWithEveryNodeDown(Duration.ofDays(30));
        awaitVersion(before, 4);
        var during = duel(terms);
        clock.jump(Duration.ofDays(-30));
        awaitVersion(before, 5);
        awaitVersion(during, 4);
        var matches = List.of(before, during, duel(terms));

        assertThat(matches)
                .allSatisfy(match -> assertThat(deadline(match))
                        .isBetween(
                                clock.instant().plus(Duration.ofMinutes(55)),
                                clock.instant().plus(Duration.ofMinutes(61))));
        assertThat(ada.read(room).getString("status")).isEqualTo("open");
        clock.pass(Duration.ofMinutes(62));
        for (var match : matches) {
            await().until(() -> ada.read(match).getString("status").equals("finished"));
            assertThat(Export.read(() -> ada.get(match + "/export").asInputStream(), Catalogue.installed())
                            .undecided())
                    .isEmpty();
        }
    }
}
