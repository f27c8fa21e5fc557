package dev.turnpost.lobby;

import static dev.turnpost.api.Client.player;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.TestClock;
import dev.turnpost.api.Client;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.journal.EventStore;
import dev.turnpost.journal.PackedMatches;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.TestMatch;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Catalogue;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
class LobbyStatesTest {
    @Inject
    LobbyStates states;

    @Inject
    EventStore store;

    @Inject
    Database database;

    @Inject
    Catalogue catalogue;

    @Inject
    TestClock clock;

    private static MatchId id(String path) {
        return new MatchId(path.substring("/matches/".length()));
    }

    private Match folded(String path) {
        var versions = store.fromScratch(id(path));
        return versions.get(versions.size() - 1);
    }

    @Test
    void aMatchThatWaitsForAPersonIsLoadedAsItsLogGivesIt() {
        var ada = player();
        var bo = player();
        var begun = ada.start("tea-wars", bo);
        var played = ada.start("adjacent-lands", bo);
        var over = ada.start("adjacent-lands", bo);
        var open = ada.create("adjacent-lands", List.of("me", "open"), Map.of());
        clock.pass(Duration.ofSeconds(1));
        ada.play(played, "place-peasant d1");
        Client.ok(200, ada.post(over + "/resign", ""));

        assertThat(states.of(List.of(id(begun), id(played), id(over), id(open), id(played), MatchId.random())))
                .isEqualTo(Map.of(id(begun), folded(begun), id(played), folded(played)));
        assertThat(database.hasRows(Sql.of("select from lobby where match_id = ? and state is null", id(over).value())))
                .isTrue();
    }

    @Test
    void anotherBuildsStateIsPassedOver() {
        var match = player().start("adjacent-lands", player());
        var theirs = new PackedMatches(catalogue, () -> "another").pack(folded(match));
        database.write(Sql.of(
                "update lobby set state = ? where match_id = ?",
                theirs,
                id(match).value()));

        assertThat(states.of(List.of(id(match)))).isEmpty();
    }

    @Test
    void noneIsKeptWhileBotsOrProgramsPlayOn() {
        var lands = catalogue.get("adjacent-lands");
        var duel = TestMatch.of(lands, TestMatch.people(2));
        var againstABot = TestMatch.of(lands, List.of(Chair.of(TestMatch.person(1)), Chair.of(BotLevel.RANDOM)));

        assertThat(LobbyStates.isKept(duel.match())).isTrue();
        assertThat(LobbyStates.isKept(duel.pass(Duration.ofMillis(99))
                        .play(1, "place-peasant d1")
                        .match()))
                .isFalse();
        assertThat(LobbyStates.isKept(duel.pass(Duration.ofMillis(100))
                        .play(2, "place-peasant d8")
                        .match()))
                .isTrue();
        assertThat(LobbyStates.isKept(againstABot
                        .pass(Duration.ofDays(1))
                        .play(1, "place-peasant d1")
                        .match()))
                .isFalse();
        assertThat(LobbyStates.isKept(againstABot.play(2, "place-peasant d8").match()))
                .isTrue();
    }
}
