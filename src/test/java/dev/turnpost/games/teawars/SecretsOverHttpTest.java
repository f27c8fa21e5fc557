package dev.turnpost.games.teawars;

import static dev.turnpost.api.Client.anonymous;
import static dev.turnpost.api.Client.player;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnpost.Suite;
import dev.turnpost.api.Client;
import dev.turnpost.api.Listener;
import dev.turnpost.db.Sql;
import dev.turnpost.journal.EventStore;
import dev.turnpost.lobby.LobbyProjection;
import dev.turnpost.lobby.MatchTitle;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Visibility;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.match.seating.Seating;
import dev.turnpost.match.turns.CommandBatch;
import dev.turnpost.match.turns.SentCommand;
import dev.turnpost.players.PlayerDirectory;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seed;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.codec.Notation;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Two matches that differ only in what a viewer may not know give that viewer the same answers on every route. */
@QuarkusTest
class SecretsOverHttpTest {
    /** Later than other tests put the clock, so that no deadline falls due and no outage is owed. */
    private static final Instant NOW = Instant.parse("2099-01-01T00:00:00Z");

    private static final String ROUTES = "/api/v1/matches/{id}";

    @Inject
    EventStore store;

    @Inject
    PlayerDirectory directory;

    @Inject
    LobbyProjection lobby;

    enum Reader {
        RIVAL,
        OUTSIDER,
        ANONYMOUS
    }

    static Stream<Arguments> cases() {
        return Stream.of(Reader.values())
                .flatMap(
                        reader -> IntStream.rangeClosed(1, reader == Reader.RIVAL ? Suite.size(2, 6) : Suite.size(1, 2))
                                .mapToObj(seed -> Arguments.of(reader, seed)));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void twinsCannotBeToldApart(Reader reader, int seed) throws IOException {
        Dice dice = new Random(seed)::nextInt;
        var players = Stream.generate(Client::player).limit(3 + seed % 2).toList();
        var played = playAtRandom(players, seed, dice);
        var mover = played.after().awaited().get(0);
        var viewer = reader == Reader.RIVAL ? Viewer.at(mover) : Viewer.SPECTATOR;
        var client = reader == Reader.RIVAL
                ? players.get(mover.index())
                : reader == Reader.OUTSIDER ? player() : anonymous();

        var valley = (TeaWarsState) played.after().position().state();
        var one = stored(played.entries());
        var other = stored(Twin.of(played.entries(), valley, viewer, dice));
        assertThat(((TeaWarsState) other.position().state()).planters())
                .as("the twins' hands differ")
                .isNotEqualTo(valley.planters());

        var legal = played.after().position().seenBy(Viewer.at(mover)).legal().stream()
                .map(Notation::print)
                .toList();
        var probes = dice.draw(Lists.distinct(Card.mainDeck()), 6).stream()
                .map(card -> "portal " + card)
                .toList();
        var turns = Lists.concat(Lists.plus(dice.draw(legal, Math.min(3, legal.size())), "end-turn"), probes);
        assertThat(answers(client, other, turns)).containsExactlyElementsOf(answers(client, one, turns));
    }

    /** Even seeds start from a set-up, whose options hold secrets too. */
    private Change playAtRandom(List<Client> players, int seed, Dice dice) {
        var ids = players.stream()
                .map(player -> directory.named(player.name()).orElseThrow())
                .toList();
        var hands = List.of("pickpocket theft idol-of-calm", "pickpocket well audit", "pickpocket portal arson");
        var planters = IntStream.range(0, 3)
                .mapToObj(i -> Map.of(
                        "estate",
                        List.of("assam", "ceylon", "yunnan").get(i),
                        "hand",
                        List.of(hands.get(i).split(" ", -1))))
                .toList();
        var events = dice.draw(Card.all(Card.Kind.PLAGUE, Card.Kind.IDOL), 30).stream()
                .map(Card::toString)
                .toList();
        Object options = seed % 2 == 0 ? Map.of("setup", Map.of("planters", planters, "events", events)) : Map.of();
        var request = new Seating.Request(
                TeaWarsTable.GAME,
                ids.get(0),
                ids.stream().map(Chair::of).toList(),
                options,
                Visibility.PUBLIC,
                true,
                Optional.empty());
        var change = Seating.create(MatchId.random(), request, new Seed(Sha256.hex("seed " + seed)), NOW);
        for (int step = 0; step < 4 + seed * seed; step++) {
            var seat = change.after().awaited().get(0);
            List<? extends Command> legal =
                    change.after().position().seenBy(Viewer.at(seat)).legal();
            // Left to chance, too few matches would have a stolen card still in a hand.
            var thefts = legal.stream()
                    .filter(each -> Notation.print(each).startsWith("trick pickpocket"))
                    .toList();
            Command command = thefts.isEmpty() ? dice.pick(legal) : dice.pick(thefts);
            var next = new CommandBatch(seat, Actor.PLAYER, List.of(new SentCommand.AsValue(command)))
                    .play(change.after(), NOW);
            change = Change.creating(Lists.concat(change.entries(), next.entries()), next.after());
        }
        return change;
    }

    private Match stored(List<Entry> log) {
        var match = Match.versions(MatchId.random(), TeaWarsTable.GAME, log).get(log.size() - 1);
        var change = Change.creating(log, match);
        var rows = lobby.writes(change);
        assertThat(store.append(
                                change,
                                Lists.plus(
                                        rows,
                                        Sql.insert(
                                                MatchTitle.TABLE,
                                                List.of(MatchTitle.of(match.id(), "Twin", List.of())))))
                        .join())
                .isTrue();
        return match;
    }

    /** The routes of a match come from the specification, so that a new one is tried without being added here. */
    private static List<String> answers(Client client, Match match, List<String> turns) throws IOException {
        var path = "/matches/" + match.id();
        var answers = new ArrayList<String>();
        var seed = match.room().terms().seed();
        BiConsumer<String, String> note = (route, body) -> {
            assertThat(body).as(route).doesNotContain(seed.hex());
            answers.add(route + " "
                    + body.replace(match.id().value(), "ID")
                            .replace(seed.hash(), "HASH")
                            .replaceAll("20\\d\\d-[-0-9T:.]+Z", "TIME"));
        };
        BiConsumer<String, Response> hear =
                (route, response) -> note.accept(route, response.statusCode() + " " + response.asString());
        for (var list : List.of("/matches?game=tea-wars&limit=500", "/me/inbox?include=legal,log,board")) {
            note.accept(
                    list,
                    String.valueOf(
                            client.get(list).jsonPath().<Object>get("items?.find { it.id == '" + match.id() + "' }")));
        }
        var routes = new ObjectMapper()
                .readTree(RestAssured.get("/q/openapi?format=json").asString()).get("paths").properties().stream()
                        .filter(route -> route.getKey().startsWith(ROUTES))
                        .toList();
        assertThat(routes).hasSizeGreaterThan(10);
        for (var route : routes) {
            var name = route.getKey().substring(ROUTES.length());
            if (name.equals("/stream")) {
                try (var stream = Listener.open(client, path + name)) {
                    IntStream.range(0, match.version())
                            .forEach(i -> note.accept(name, stream.next().data().prettify()));
                }
            } else if (route.getValue().has("get")) {
                Stream.of(
                                "?limit=500&include=legal,log,board&after=0",
                                "?as=1",
                                "?as=2",
                                "?at=2",
                                "?at=" + (match.version() + 2) / 2)
                        .forEach(query -> hear.accept(name + query, client.get(path + name + query)));
                if (name.isEmpty() || name.equals("/board.svg")) {
                    IntStream.rangeClosed(1, 6)
                            .mapToObj(step ->
                                    "?at=" + (step % 2 == 0 ? 1 : match.version()) + "&step=" + (step * step + 1) / 2)
                            .forEach(query -> hear.accept(name + query, client.get(path + name + query)));
                }
            } else if (name.startsWith("/preview")) {
                turns.forEach(turn -> hear.accept(name + " " + turn, client.post(path + name, turn)));
            } else if (!name.equals("/resign") && !name.equals("/commands")) {
                hear.accept(name, client.post(path + name.replace("{n}", "1")));
            }
        }
        // Last, since these change the match: every turn that does not roll, and then giving up.
        for (var turn : turns) {
            if (!client.post(path + "/preview", turn).asString().contains("\"uncertain\":true")) {
                hear.accept("/commands " + turn, client.post(path + "/commands?include=legal,log,board", turn));
            }
        }
        hear.accept(
                "/forks",
                client.post(
                        path + "/forks", Map.of("seats", Lists.map(match.room().seats(), seat -> "open"))));
        hear.accept("/proposals", client.post(path + "/proposals", Map.of("kind", "takeback")));
        hear.accept("/resign", client.post(path + "/resign"));
        return answers;
    }
}
