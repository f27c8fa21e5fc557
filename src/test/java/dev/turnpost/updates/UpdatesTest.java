package dev.turnpost.updates;

import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.api.Client;
import dev.turnpost.api.Listener;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class UpdatesTest {
    private static final String STREAM = "/me/updates/stream";
    private static final String LANDS = "adjacent-lands";

    /** What a client has gathered, by match. */
    private static final class Heard {
        final Map<String, List<Integer>> versions = new HashMap<>();
        final List<String> notices = new ArrayList<>();
        String lastId;

        void until(Listener stream, BooleanSupplier enough) {
            while (!enough.getAsBoolean()) {
                var item = stream.next();
                lastId = item.id();
                var data = item.data();
                if (data.getString("type").equals("match")) {
                    of("/matches/" + data.getString("match.id")).addAll(data.getList("log.items.version"));
                } else if (data.getString("type").equals("notice")) {
                    notices.add(data.getString("notice.type"));
                }
            }
        }

        List<Integer> of(String match) {
            return versions.computeIfAbsent(match, first -> new ArrayList<>());
        }
    }

    private static List<Integer> upTo(int version) {
        return IntStream.rangeClosed(1, version).boxed().toList();
    }

    @Test
    void oneStreamHasEveryEntryOfEveryMatchOnceAcrossABreak() throws IOException {
        var ada = Client.player();
        var bo = Client.player();
        var heard = new Heard();
        String first;
        try (var stream = Listener.open(ada, STREAM)) {
            first = ada.start(LANDS, bo);
            heard.until(stream, () -> heard.of(first).contains(3));
        }
        ada.contest(first, bo);
        var brief = bo.start(LANDS, ada);
        ok(200, bo.post(brief + "/resign"));
        ok(201, bo.post(first + "/messages", Map.of("text", "Hello")));
        var foreign = bo.create(LANDS, "me", "open");
        // Another of her programs reads on meanwhile, and takes nothing away.
        try (var other = Listener.open(ada, STREAM)) {
            assertThat(other.next().data().getString("type")).isEqualTo("hello");
        }

        try (var stream = Listener.resume(ada, STREAM, heard.lastId)) {
            heard.until(
                    stream,
                    () -> heard.of(brief).contains(4) && heard.notices.containsAll(List.of("finished", "message")));
            ada.play(first, ada.read(first + "/legal").getString("items[0].text"));
            heard.until(stream, () -> heard.of(first).contains(8));
        }
        assertThat(heard.of(first)).isEqualTo(upTo(8));
        assertThat(heard.of(brief)).isEqualTo(upTo(4));
        assertThat(heard.versions).doesNotContainKey(foreign);
    }

    @Test
    void twoReadersEachGetAllOfManyMatchesThatMoveAtOnce() throws IOException {
        var ada = Client.player();
        var bo = Client.player();
        try (var one = Listener.open(ada, STREAM);
                var other = Listener.open(ada, STREAM)) {
            var matches = Stream.generate(() -> ada.start(LANDS, bo)).limit(6).toList();
            Client.atOnce(matches.size(), i -> ada.post(ada.contest(matches.get(i), bo) + "/resign"));
            for (var stream : List.of(one, other)) {
                var heard = new Heard();
                heard.until(
                        stream,
                        () -> matches.stream().allMatch(match -> heard.of(match).contains(8)));
                assertThat(heard.versions.values()).hasSize(6).containsOnly(upTo(8));
            }
        }
    }

    @Test
    void itOpensWithTheMatchesThatWaitAndOffersCommandsOnlyAtTheLatestVersion() throws IOException {
        var ada = Client.player();
        var bo = Client.player();
        var match = ada.start(LANDS, bo);
        String start;
        try (var stream = Listener.open(ada, STREAM + "?include=legal")) {
            start = stream.next().id();
            assertThat(stream.next().data().getString("notice.type")).isEqualTo("your-turn");
            var waiting = nextMatch(stream);
            assertThat(waiting.getMap("legal"))
                    .isEqualTo(ada.read(match + "/legal").getMap(""));
            assertThat(waiting.getList("log.items")).isEmpty();
            ada.play(match, "place-peasant d1");
            assertThat(nextMatch(stream).getInt("match.version")).isEqualTo(4);
        }
        bo.play(match, "place-peasant d8");
        try (var stream = Listener.open(ada, STREAM + "?include=legal&resume=" + start)) {
            assertThat(nextMatch(stream).getMap("")).doesNotContainKey("legal");
            assertThat(nextMatch(stream).getInt("legal.version")).isEqualTo(5);
        }
        refused(400, "malformed", ada.get(STREAM + "?resume=12"));
    }

    @Test
    void somebodyWhoHasLeftAPrivateRoomHearsNoMoreOfIt() throws IOException {
        var ada = Client.player();
        var bo = Client.player();
        var room = ada.create("tea-wars", List.of("me", "@" + bo.name(), "open"), Map.of("visibility", "private"));
        ok(200, bo.post(room + "/join"));
        assertThat(bo.post(room + "/leave").statusCode()).isLessThan(300);
        try (var stream = Listener.resume(bo, STREAM, "0-0")) {
            var own = bo.create(LANDS, "me", "open");
            assertThat("/matches/" + nextMatch(stream).getString("match.id")).isEqualTo(own);
        }
    }

    private static JsonPath nextMatch(Listener stream) {
        return Stream.generate(() -> stream.next().data())
                .filter(data -> data.getString("type").equals("match"))
                .findFirst()
                .orElseThrow();
    }
}
