package dev.turnpost.journal;

import static dev.turnpost.api.Client.player;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnpost.TestDatabase;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.games.highcard.HighCard;
import dev.turnpost.games.highcard.OneRaise;
import dev.turnpost.lobby.LobbyProjection;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.TestMatch;
import dev.turnpost.match.Visibility;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.proposals.Proposal;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.match.seating.Resignation;
import dev.turnpost.match.seating.Seating;
import dev.turnpost.match.turns.CommandBatch;
import dev.turnpost.match.turns.SentCommand;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Seed;
import dev.turnpost.rules.Viewer;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.eclipse.microprofile.config.ConfigProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class StorageTest {
    /** Later than other tests put the clock, so that no deadline falls due and no outage is owed. */
    private static final Instant NOW = Instant.parse("2099-01-01T00:00:00Z");

    @Inject
    Database database;

    @Inject
    Catalogue catalogue;

    @Inject
    EventStore store;

    @Inject
    List<Reaction> reactions;

    @Inject
    Clock clock;

    @Inject
    JournalMetrics meters;

    private final PlayerId host = new PlayerId(UUID.randomUUID());
    private final PlayerId guest = new PlayerId(UUID.randomUUID());

    private Change creation() {
        var request = new Seating.Request(
                catalogue.get("adjacent-lands"),
                host,
                List.of(Chair.of(host), Chair.of(guest)),
                Map.of(),
                Visibility.PRIVATE,
                true,
                Optional.empty());
        return Seating.create(MatchId.random(), request, Seed.random(), NOW);
    }

    /** The first legal command never ends a match early. */
    private static Change move(Match match) {
        return move(match, NOW);
    }

    private static Change move(Match match, Instant now) {
        var seat = match.awaited().get(0);
        return new CommandBatch(
                        seat,
                        Actor.PLAYER,
                        List.of(new SentCommand.AsValue(
                                match.position().seenBy(Viewer.at(seat)).legal().get(0))))
                .play(match, now);
    }

    /** Every version from 2 on. */
    private List<Match> storedMatch(EventStore node, int versions) {
        var history = new ArrayList<Match>();
        for (var change = creation(); change.after().version() <= versions; change = move(change.after())) {
            assertThat(node.append(change, List.of()).join()).isTrue();
            history.add(change.after());
        }
        return history;
    }

    private Snapshots snapshotsOf(String build) {
        return new Snapshots(database, catalogue, () -> build);
    }

    private Journal journal(Database through, EventStore node, List<Reaction> features) {
        return new Journal(through, node, new Receipts(through), features, meters, ForkJoinPool.commonPool(), clock);
    }

    private EventStore node(String build) {
        return new EventStore(database, snapshotsOf(build), catalogue);
    }

    private List<String> snapshots(MatchId id) {
        return database.query(
                Sql.of("select build || version from snapshots where match_id = ? order by version", id.value()),
                row -> row.getString(1));
    }

    @Test
    void aColdNodeReadsEveryVersionWithOrWithoutSnapshots() {
        var history = storedMatch(node("a"), 120);
        var id = history.get(0).id();
        assertThat(snapshots(id)).containsExactly("a50", "a100");
        history.forEach(match -> assertThat(node("a").at(id, match.version())).isEqualTo(match));

        assertThat(node("b").latest(id)).contains(history.get(history.size() - 1));
        assertThat(snapshots(id)).containsExactly("b50", "b100");
    }

    @Test
    void aSnapshotSparesTheLogBeforeItButOnlyForItsOwnBuild() {
        var history = storedMatch(node("a"), 55);
        var id = history.get(0).id();
        var fiftieth = history.get(48);
        replaceSnapshot(new Match(
                id,
                50,
                777,
                NOW,
                NOW,
                fiftieth.room(),
                fiftieth.attendance(),
                fiftieth.progress(),
                fiftieth.timer(),
                fiftieth.proposals(),
                fiftieth.earliestTakeback(),
                fiftieth.position()));

        assertThat(node("a").latest(id).orElseThrow().firstRevision()).isEqualTo(777);
        assertThat(node("b").latest(id)).contains(history.get(53));
    }

    private void replaceSnapshot(Match match) {
        database.write(
                Sql.all(List.of(Snapshots.dropping(match.id()), snapshotsOf("a").saving(match.id(), List.of(match)))));
    }

    @Test
    void aDamagedSnapshotIsPassedOver() {
        var last = storedMatch(node("a"), 55).get(53);
        database.write(Sql.of(
                "update snapshots set state = substr(state, 1, 99) where match_id = ?",
                last.id().value()));

        assertThat(node("a").latest(last.id())).contains(last);
    }

    @Test
    void aNodeSeesWhatAnotherWroteAndLosesTheRaceForTheSameVersion() {
        var match = storedMatch(store, 2).get(0);
        var theirs = move(match);
        assertThat(node("a").append(theirs, List.of()).join()).isTrue();
        assertThat(store.append(Resignation.resign(match, host, NOW), List.of()).join())
                .isFalse();
        assertThat(store.latest(match.id())).contains(theirs.after());
    }

    @Test
    void aFailureBesideTheEntriesStoresNone() {
        var match = storedMatch(store, 2).get(0);
        // Often enough for the driver to switch to statements that the server has prepared.
        for (int i = 0; i < 12; i++) {
            assertThatThrownBy(() -> store.append(
                                    move(match),
                                    List.of(Sql.of(
                                            "insert into match_titles values (?, null, '{}')",
                                            match.id().value())))
                            .join())
                    .rootCause()
                    .hasMessageContaining("not-null");
        }
        assertThat(store.latest(match.id())).contains(match);
    }

    @ParameterizedTest
    @ValueSource(strings = {"update entries set seat = 9", "delete from entries", "truncate entries"})
    void theDatabaseRefusesToChangeTheLog(String sql) {
        assertThatThrownBy(() -> database.query(Sql.of(sql), row -> 1))
                .rootCause()
                .hasMessageFindingMatch("entries\\w* is append-only");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1|[{\"type\": \"dragon-landed\"}]|Unknown type \"dragon-landed\"", "3|[]|has format 3"})
    void anEntryThatThisBuildDoesNotKnowIsAnErrorAndNotSkipped(int format, String events, String complaint) {
        var id = storedMatch(store, 2).get(0).id();
        database.query(
                Sql.of(
                        "insert into entries values (?, 3, now(), 1, 'player', ?, 1, '{\"type\": \"pass\"}', ?::jsonb, '[]') returning 1",
                        id.value(),
                        format,
                        events),
                row -> 1);
        assertThatThrownBy(() -> store.latest(id)).hasMessageContaining(complaint);
    }

    @Test
    void theLogHoldsNoNameOrTitle() {
        var ada = player();
        var id = ada.create("adjacent-lands", List.of("me", "bot:random"), Map.of("title", "Sunday best"))
                .substring("/matches/".length());
        assertThat(database.query(
                        Sql.of("select e::text from entries e where match_id = ?", id), row -> row.getString(1)))
                .hasSize(2)
                .allSatisfy(row -> assertThat(row).doesNotContain(ada.name(), "Sunday"));
    }

    @Test
    void anAppendWithItsReadModelsReceiptAndSnapshotIsOneRoundTrip() throws Exception {
        TestDatabase.assumeEmbedded();
        var config = ConfigProvider.getConfig();
        int port = URI.create(config.getValue("quarkus.datasource.jdbc.url", String.class)
                        .substring("jdbc:".length()))
                .getPort();
        try (var proxy = new CountingProxy(port);
                var connection = DriverManager.getConnection(
                        "jdbc:postgresql://127.0.0.1:" + proxy.port() + "/postgres",
                        "turnpost",
                        config.getValue("quarkus.datasource.password", String.class))) {
            var proxied = new Database(poolOf(connection));
            var node = new EventStore(proxied, new Snapshots(proxied, catalogue, () -> "a"), catalogue);
            var journal = journal(proxied, node, reactions);
            var id = storedMatch(node, 2).get(0).id();
            database.write(Sql.all(new LobbyProjection(new PackedMatches(catalogue, () -> "a"))
                    .rebuilding(node.latest(id).orElseThrow())));
            for (int version = 3; version <= 51; version++) {
                var decided = new AtomicInteger();
                var claim = new Receipts.Claim(id, host, Receipts.Action.COMMANDS, new Idempotency("k" + version, "f"));
                journal.write(id, Optional.of(claim), (latest, now) -> {
                    decided.set(proxy.roundTrips());
                    return new Journal.Draft(move(latest.orElseThrow()), List.of());
                });
                assertThat(proxy.roundTrips() - decided.get())
                        .as("version %d", version)
                        .isEqualTo(1);
            }
            assertThat(snapshots(id)).containsExactly("a50");
            assertThat(database.query(
                            Sql.of("select version from inbox where match_id = ?", id.value()), row -> row.getInt(1)))
                    .containsExactly(51);
        }
    }

    private static DataSource poolOf(Connection connection) {
        var loader = StorageTest.class.getClassLoader();
        var borrowed = Proxy.newProxyInstance(
                loader,
                new Class<?>[] {Connection.class},
                (self, method, arguments) ->
                        method.getName().equals("close") ? null : method.invoke(connection, arguments));
        return (DataSource) Proxy.newProxyInstance(
                loader, new Class<?>[] {DataSource.class}, (self, method, arguments) -> borrowed);
    }

    @Test
    void aMatchFromBeforeAChangeOfRuleReplaysAndIsPlayedOn() {
        var old = TestMatch.of(new HighCard(), TestMatch.people(2), Map.of(), Seed.random())
                .play(1, "raise")
                .play(1, "raise");
        assertThat(node("a")
                        .append(Change.creating(old.entries, old.match()), List.of())
                        .join())
                .isTrue();
        var changed = new Catalogue(List.of(new OneRaise()));
        var upgraded = new EventStore(database, new Snapshots(database, changed, () -> "b"), changed);

        var match = upgraded.latest(old.match().id()).orElseThrow();

        assertThat(match.position().state()).isEqualTo(old.match().position().state());
        Function<Match, Change> raise = from ->
                new CommandBatch(new Seat(2), Actor.PLAYER, List.of(new SentCommand.AsJson("raise"))).play(from, NOW);
        assertThat(upgraded.append(raise.apply(match), List.of()).join()).isTrue();
        assertThatThrownBy(() -> raise.apply(upgraded.latest(match.id()).orElseThrow()))
                .hasMessage("You may raise once.");
        assertThat(Lists.map(upgraded.entries(match, 0, 9), Entry::revision)).containsExactly(1, 1, 1, 1, 2);
    }

    @Test
    void aColdNodeFoldsTakebacksThatReachBehindItsSnapshots() {
        var match = TestMatch.of(
                catalogue.get("adjacent-lands"),
                List.of(Chair.of(TestMatch.person(1)), Chair.of(BotLevel.RANDOM)),
                Map.of(),
                Seed.random());
        while (match.match().version() < 130) {
            match.add(move(match.match()));
        }
        IntStream.range(0, 60).forEach(i -> match.propose(1, Proposal.Kind.TAKEBACK));
        assertThat(node("a")
                        .append(Change.creating(match.entries, match.match()), List.of())
                        .join())
                .isTrue();

        assertThat(match.match().position()).isEqualTo(match.history().at(10).position());
        Stream.of("a", "b")
                .forEach(build ->
                        assertThat(node(build).latest(match.match().id())).contains(match.match()));
    }

    @Test
    void aSnapshotOfAnotherHistoryIsDropped() {
        var history = storedMatch(node("a"), 50);
        var id = history.get(0).id();
        replaceSnapshot(move(history.get(47), NOW.plusMillis(7)).after());

        assertThat(node("a").latest(id)).contains(history.get(48));
        assertThat(snapshots(id)).isEmpty();
    }

    /** Its lobby holds that state, whatever the log does. */
    private EventStore nodeThatLoads(Match state) {
        return new EventStore(database, snapshotsOf("a"), catalogue, ids -> Map.of(state.id(), state), Optional::empty);
    }

    @Test
    void aLoadedStateIsTrustedOnlyIfTheLogEndsWithIt() {
        var history = storedMatch(node("a"), 5);
        var id = history.get(0).id();
        var older = history.get(2);
        var ofAnotherHistory = move(older, NOW.plusMillis(7)).after();
        var ahead = move(history.get(3)).after();

        for (var state : List.of(older, ofAnotherHistory, ahead)) {
            assertThat(nodeThatLoads(state).latest(id)).contains(history.get(3));
            assertThat(nodeThatLoads(state).rememberedOrLoaded(id).join()).contains(state);
            assertThat(nodeThatLoads(state).append(move(state), List.of()).join())
                    .isFalse();
        }
        var turn = journal(database, nodeThatLoads(ahead), List.of())
                .updateAsync(id, Optional.empty(), Optional.empty(), (match, now) -> move(match));
        assertThat(turn.join().before()).contains(history.get(3));
    }

    @Test
    void whatIsDecidedOnAnOldMemoryIsDecidedAgain() {
        List<Journal.Decider> ifOld =
                List.of((match, now) -> move(match), (match, now) -> Change.none(match), (match, now) -> {
                    throw Refusal.noSuchMatch();
                });
        for (var old : ifOld) {
            var node = node("a");
            var journal = journal(database, node, List.of());
            var remembered = storedMatch(node, 2).get(0);
            assertThat(node("a").append(move(remembered), List.of()).join()).isTrue();

            var change = journal.updateFromMemory(
                    remembered.id(),
                    Optional.empty(),
                    (match, now) -> match.equals(remembered) ? old.decide(match, now) : move(match));

            assertThat(change.after().version()).isEqualTo(4);
            assertThat(node("a").latest(remembered.id())).contains(change.after());
        }
    }
}
