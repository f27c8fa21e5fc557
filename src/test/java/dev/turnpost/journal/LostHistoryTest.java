package dev.turnpost.journal;

import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.player;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.Features;
import dev.turnpost.TestDatabase;
import dev.turnpost.api.Client;
import dev.turnpost.api.Listener;
import dev.turnpost.cli.Run;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.turns.CommandBatch;
import dev.turnpost.match.turns.SentCommand;
import dev.turnpost.rules.Catalogue;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The database goes back, as after a failover to a standby that lacks the last commits, while the node remembers them. */
@QuarkusTest
class LostHistoryTest {
    @Inject
    Database database;

    @Inject
    Catalogue catalogue;

    @Inject
    JournalSettings build;

    @Inject
    Clock clock;

    private Client ada;
    private Client bo;
    private String match;
    private MatchId id;

    @BeforeEach
    void playToVersionFive() {
        ada = player();
        bo = player();
        match = ada.start("adjacent-lands", bo);
        id = new MatchId(match.substring("/matches/".length()));
        ada.play(match, "place-peasant d1");
        bo.play(match, "place-peasant d8");
    }

    private void lose(int from, int to) {
        database.write(Sql.all(List.of(
                Rebuild.allowingDeletes(database),
                Sql.of("delete from entries where match_id = ? and version between ? and ?", id.value(), from, to))));
    }

    private void goBackTo(int version) {
        lose(version + 1, 99);
        new Rebuild(database, catalogue, build, Features.projections(database, new PackedMatches(catalogue, build)))
                .repair(id, clock.instant());
    }

    private List<String> log() {
        return ada.read(match + "/log?after=3").getList("items.text");
    }

    @Test
    void aMoveIsNotAppendedBehindEntriesThatAreGone() {
        goBackTo(3);

        assertThat(ada.play(match, "place-peasant e2").getInt("match.version")).isEqualTo(4);
        assertThat(log()).containsExactly("place-peasant e2");
    }

    @Test
    void norOnAnotherHistoryOfTheSameLength() {
        goBackTo(3);
        var otherNode = new EventStore(database, new Snapshots(database, catalogue, build), catalogue);
        for (var command : List.of("place-peasant f1", "place-peasant f8")) {
            var latest = otherNode.latest(id).orElseThrow();
            var batch =
                    new CommandBatch(latest.awaited().get(0), Actor.PLAYER, List.of(new SentCommand.AsJson(command)));
            assertThat(otherNode
                            .append(batch.play(latest, clock.instant()), List.of())
                            .join())
                    .isTrue();
        }

        refused(422, "illegal-command", ada.post(match + "/commands", "move d1 c1"));
        ada.play(match, "move f1 g1");
        assertThat(log()).containsExactly("place-peasant f1", "place-peasant f8", "move f1 g1");
    }

    @Test
    void aReadShowsWhatIsStored() {
        goBackTo(4);

        assertThat(ada.version(match)).isEqualTo(4);
    }

    @Test
    void anOpenStreamAndOneThatResumesBeginAgain() throws IOException {
        try (var open = Listener.open(bo, match + "/stream?after=4")) {
            assertThat(open.next().id()).isEqualTo("5");
            goBackTo(3);
            assertThat(Stream.generate(() -> open.next().id()).limit(3)).containsExactly("1", "2", "3");
        }
        try (var resumed = Listener.resume(bo, match + "/stream", "5")) {
            assertThat(resumed.next().id()).isEqualTo("1");
        }
    }

    @Test
    void aLogWithAHoleIsNamedHoldsUpNothingElseAndCanBeRepaired() {
        ada.play(match, "place-peasant e2");
        var other = ada.start("adjacent-lands", bo);
        lose(6, 6);
        database.write(Sql.of(
                "insert into entries select match_id, 8, at, seat, actor, format, revision, command, events, rolls from entries where match_id = ? and version = 5",
                id.value()));

        assertThat(refused(409, "match-damaged", ada.get(match)).getString("detail"))
                .contains("after version 5", "repair " + id);
        refused(409, "match-damaged", ada.post(match + "/commands", "place-peasant f1"));
        ok(204, bo.request().delete("/me"));
        assertThat(ada.read(other).getString("status")).isEqualTo("finished");

        assertThat(Run.with(TestDatabase.settings(), "repair", id).succeeded()).contains("cut_entries: 1");
        assertThat(database.count(Sql.of("select count(*) from cut_entries where match_id = ?", id.value())))
                .isEqualTo(1);
        assertThat(ada.listed("/me/inbox")).containsExactly(match);
        ada.play(match, "place-peasant f1");
        assertThat(log()).startsWith("place-peasant d1", "place-peasant d8").endsWith("place-peasant f1");
        assertThat(Run.with(TestDatabase.settings(), "repair", id).succeeded()).contains("whole.");
    }
}
