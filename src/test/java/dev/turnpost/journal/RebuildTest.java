package dev.turnpost.journal;

import static dev.turnpost.api.Client.anonymous;
import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.player;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.turnpost.Features;
import dev.turnpost.Suite;
import dev.turnpost.TestClock;
import dev.turnpost.api.Client;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.exports.Fixtures;
import dev.turnpost.match.MatchId;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Dice;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RebuildTest {
    private static final List<String> TABLES =
            List.of("lobby", "lobby_seats", "inbox", "results", "ratings", "snapshots");

    @Inject
    Database database;

    @Inject
    Catalogue catalogue;

    @Inject
    TestClock clock;

    @Inject
    JournalSettings build;

    private final Dice dice = new Random(8)::nextInt;

    /** Of these players and their matches, since other tests' bots may still be playing. */
    private List<String> rows(List<String> matches) {
        Object ids = matches.stream()
                .map(path -> path.substring("/matches/".length()))
                .toArray(String[]::new);
        return TABLES.stream()
                .flatMap(table -> database
                        .query(
                                Sql.of("select t::text from " + table + " t where " + ours(table) + " order by 1", ids),
                                row -> table + row.getString(1))
                        .stream())
                .toList();
    }

    private static String ours(String table) {
        return table.equals("ratings")
                ? "player_id in (select player_id from results where match_id = any(?))"
                : "match_id = any(?)";
    }

    private Rebuild rebuild() {
        return new Rebuild(
                database, catalogue, build, Features.projections(database, new PackedMatches(catalogue, build)));
    }

    private void rebuild(List<String> matches) {
        assertThat(rebuild().run(() -> {}, id -> {}))
                .noneMatch(failure ->
                        matches.stream().anyMatch(path -> failure.contains(path.substring("/matches/".length()))));
    }

    private void moveAtRandom(String match, List<Client> players) {
        for (var player : players) {
            var legal = player.read(match + "/legal").getList("items.text", String.class);
            if (!legal.isEmpty()) {
                player.play(match, dice.pick(legal));
                return;
            }
        }
    }

    @Test
    @Tag(Suite.LONG)
    void afterARandomMixItGivesExactlyTheRowsThatWereThereAndSendsNothing() throws IOException {
        clock.forgetAlarms();
        var players = Stream.generate(Client::player).limit(4).toList();
        var matches = new ArrayList<String>();
        for (var game : List.of(
                "adjacent-lands",
                "adjacent-lands",
                "adjacent-lands",
                "necromancers",
                "tea-wars",
                "warriors-vs-creeps",
                "high-card")) {
            var two = dice.draw(players, 2);
            var match = two.get(0).start(game, two.get(1));
            matches.add(match);
            for (int step = matches.size() == 1 ? 45 : dice.below(12); step > 0; step--) {
                moveAtRandom(match, two);
                if (step % 4 == 0) {
                    two.forEach(player -> player.post(
                            match + "/proposals", Map.of("kind", "takeback", "to", player.version(match) - 1)));
                    two.get(1)
                            .post(match + "/proposals/" + two.get(1).read(match).getString("proposals[0].n")
                                    + "/accept");
                }
            }
        }
        var late = players.get(0)
                .create(
                        "adjacent-lands",
                        List.of("me", "open"),
                        Map.of("clock", Map.of("perTurn", "PT1M", "onTimeout", "forfeit")));
        ok(200, players.get(1).post(late + "/join"));
        clock.pass(Duration.ofMinutes(2));
        await().until(() -> anonymous().read(late).getString("status").equals("finished"));
        assertThat(anonymous().read("/players/" + players.get(0).name()).getInt("games.timeouts.sum()"))
                .isEqualTo(1);
        matches.add(late);
        matches.add(players.get(1)
                .create("tea-wars", "me", "open", "@" + players.get(0).name()));
        matches.add("/matches/"
                + ok(
                                201,
                                players.get(0)
                                        .post(
                                                "/imports",
                                                Files.readString(Fixtures.FOLDER.resolve("tea-wars-three-win.json"))))
                        .getString("id"));
        matches.add("/matches/"
                + ok(
                                201,
                                players.get(0)
                                        .post(
                                                matches.get(0) + "/forks",
                                                Map.of("at", 40, "seats", List.of("me", "open"))))
                        .getString("id"));
        players.subList(2, 4).forEach(leaver -> leaver.request().delete("/me"));
        Object ids = matches.stream()
                .map(path -> path.substring("/matches/".length()))
                .toArray(String[]::new);
        Stream.of("bot_turns", "outbox")
                .forEach(queue -> await().until(() ->
                        !database.hasRows(Sql.of("select from " + queue + " where match_id = any(?)", ids))));
        var before = rows(matches);
        var notices = Sql.of(
                "select id from notices where match_id = any(?) union select id from outbox where match_id = any(?) order by 1",
                ids,
                ids);
        var told = database.query(notices, row -> row.getString(1));
        assertThat(TABLES).allMatch(table -> before.stream().anyMatch(row -> row.startsWith(table + "(")));
        assertThat(database.hasRows(Sql.of(
                        "select from entries where match_id = any(?) and events::text like '%moves-taken-back%'", ids)))
                .isTrue();

        database.write(Sql.all(List.of(
                Sql.of("update ratings set rating = 1, rated_matches = 99 where " + ours("ratings"), ids),
                Sql.of("update lobby_seats set resigned = not resigned where " + ours(""), ids),
                Sql.of("insert into lobby_seats (match_id, seat, resigned) values ('nowhere', 1, false)"))));
        Stream.of("lobby", "results", "snapshots", "alarms")
                .forEach(table -> database.write(Sql.of("delete from " + table + " where " + ours(table), ids)));
        rebuild(matches);

        assertThat(rows(matches)).containsExactlyElementsOf(before);
        assertThat(database.hasRows(Sql.of("select from lobby_seats where match_id = 'nowhere'")))
                .isFalse();
        assertThat(database.hasRows(Sql.of("select from alarms where match_id = any(?)", ids)))
                .isTrue();
        assertThat(database.query(notices, row -> row.getString(1))).isEqualTo(told);
    }

    @Test
    void aMoveBetweenItsReadingAndItsWritingIsNotUndone() {
        var ada = player();
        var match = ada.start("adjacent-lands", player());
        var id = new MatchId(match.substring("/matches/".length()));
        var read = new EventStore(database, new Snapshots(database, catalogue, build), catalogue).fromScratch(id);
        var rebuild = rebuild();
        assertThat(database.tryWrite(rebuild.remaking(read))).isTrue();
        ada.play(match, "place-peasant d1");
        var moved = rows(List.of(match));

        assertThat(database.tryWrite(rebuild.remaking(read))).isFalse();

        assertThat(rows(List.of(match))).isEqualTo(moved);
    }
}
