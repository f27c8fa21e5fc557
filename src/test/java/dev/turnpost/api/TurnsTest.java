package dev.turnpost.api;

import static dev.turnpost.api.Client.anonymous;
import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.player;
import static dev.turnpost.api.Client.refused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class TurnsTest {
    private Client ada;
    private Client bo;

    @BeforeEach
    void signUp() {
        ada = player();
        bo = player();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF# my opening\r\n\r\n  Place Peasant D1,  E2 \r\n",
                "place_peasant d1 e2;",
                "\uFEFF {\"type\": \"place-peasant\", \"cell\": \"d1\", \"second\": \"e2\"}",
                "[{\"second\": \"e2\", \"cell\": \"d1\", \"type\": \"place-peasant\"}]",
                "[\"place-peasant d1 e2\"]"
            })
    void aTurnIsTextOrJsonUnderAnyContentType(String body) {
        var match = ada.start("adjacent-lands", bo);
        for (var type :
                List.of("text/plain; charset=UTF-8", "application/json", "application/octet-stream; charset=UTF-8")) {
            assertThat(ok(
                                    200,
                                    ada.request()
                                            .contentType(type)
                                            .body(body.getBytes(UTF_8))
                                            .post(match + "/preview"))
                            .getList("entries.text"))
                    .containsExactly("place-peasant d1 e2");
        }
        assertThat(ada.play(match, body).getMap("entries[0].command"))
                .isEqualTo(Map.of("type", "place-peasant", "cell", "d1", "second", "e2"));
    }

    @Test
    void refusalsSayWhoseTurnAndWhichRule() {
        var match = ada.start("adjacent-lands", bo);
        refused(409, "not-your-turn", bo.post(match + "/commands", "place-peasant d8"));
        refused(403, "not-seated", player().post(match + "/commands", "place-peasant d1"));
        refused(400, "malformed", ada.post(match + "/commands", "# nothing"));
        assertThat(refused(422, "illegal-command", ada.post(match + "/commands", "place-warrior d1"))
                        .getString("detail"))
                .isEqualTo("A warrior needs 2 free peasants; you have 0.");
        assertThat(refused(409, "not-your-turn", ada.post(match + "/commands", "place-peasant d1; place-peasant d8"))
                        .getInt("index"))
                .isEqualTo(1);
        assertThat(ada.version(match)).isEqualTo(3);
    }

    @Test
    void aBatchIsAllOrNothing() {
        var match = ada.create("high-card", "me");
        assertThat(refused(422, "illegal-command", ada.post(match + "/commands", "raise\nraise\nraise"))
                        .getInt("index"))
                .isEqualTo(2);
        assertThat(refused(400, "malformed", ada.post(match + "/commands", "raise\n\nriase"))
                        .getMap(""))
                .containsEntry("index", 1)
                .containsEntry("line", 3)
                .containsEntry("detail", "Line 3: Unknown command \"riase\". Did you mean \"raise\"?");
        refused(413, "too-large", ada.post(match + "/commands", "stand;".repeat(101)));
        assertThat(ada.version(match)).isEqualTo(2);
        assertThat(ada.play(match, "raise; raise").getList("entries.version")).containsExactly(3, 4);
    }

    @Test
    void aRollEndsTheBatchAndWhatFollowsIsNotLookedAt() {
        var match = ada.create("high-card", "me");
        var answer = ada.play(match, "raise; redraw; REDRAW; nonsense");
        assertThat(answer.getList("entries.text")).containsExactly("raise", "redraw");
        assertThat(answer.getList("unplayed")).containsExactly("redraw", "nonsense");
        assertThat(ada.play(match, "[{\"type\": \"stand\"}, {\"type\": \"raise\"}, 7]")
                        .getList("unplayed"))
                .containsExactly("raise", "7");
    }

    @Test
    void aPreviewStoresNothingAndStopsBeforeARoll() {
        var match = ada.create("high-card", "me");
        var certain = ok(200, ada.post(match + "/preview", "raise"));
        assertThat(certain.getBoolean("uncertain")).isFalse();
        assertThat(certain.getInt("match.view.hands[0].raises")).isEqualTo(1);

        var ownRoll = ok(200, ada.post(match + "/preview", "raise; redraw; stand"));
        assertThat(ownRoll.getBoolean("uncertain")).isTrue();
        assertThat(ownRoll.getList("unplayed")).containsExactly("redraw", "stand");

        var laterReveal = ok(200, ada.post(match + "/preview", "stand"));
        assertThat(laterReveal.getBoolean("uncertain")).isTrue();
        assertThat(laterReveal.getList("entries[0].events.type")).containsExactly("seat-stood");
        assertThat(ada.version(match)).isEqualTo(2);
    }

    @Test
    void aDecisionIsStaleOnceYouHaveMovedOrANewTurnHasBegun() {
        var match = ada.start("high-card", bo);
        ok(200, ada.post(match + "/commands?seen=3", "raise"));
        refused(409, "stale", ada.post(match + "/commands?seen=3", "raise"));
        refused(409, "stale", ada.post(match + "/commands?seen=99", "raise"));
        ok(200, ada.post(match + "/commands?seen=4", "stand"));
        // Ada's two moves in the same phase have not made Bo's view stale.
        ok(200, bo.post(match + "/commands?seen=3", "stand"));
        refused(409, "stale", ada.post(match + "/commands?seen=5", "raise"));
        ok(200, ada.post(match + "/commands?seen=6", "raise"));
    }

    @Test
    void aRepeatGetsTheFirstAnswerEvenAfterLaterMoves() {
        var match = ada.start("high-card", bo);
        var path = match + "/commands?seen=3";
        refused(400, "malformed", ada.postOnce("k", path, "a failure does not use the key up"));
        var first = ada.postOnce("k", path, "raise; redraw; stand");
        ok(200, first);
        assertThat(ok(200, bo.postOnce("k", path, "stand")).getInt("entries[0].seat"))
                .isEqualTo(2);
        ok(200, bo.post(match + "/resign"));
        assertThat(ada.postOnce("k", path, "raise; redraw; stand").asString()).isEqualTo(first.asString());
        refused(422, "idempotency-key-reused", ada.postOnce("k", path, "stand"));
        ok(200, ada.postOnce("k", ada.create("high-card", "me") + "/commands", "stand"));
    }

    @Test
    void aPreviewThatWouldEndTheMatchDoesNotShowTheSeed() {
        var match = ada.create(
                "adjacent-lands", List.of("open", "me"), Map.of("options", Map.of("toMove", 2, "turnLimit", 1)));
        ok(200, bo.post(match + "/join"));
        var preview = ada.post(match + "/preview", "place-peasant e8");
        assertThat(ok(200, preview).getString("match.status")).isEqualTo("finished");
        assertThat(preview.asString())
                .doesNotContain(ada.play(match, "place-peasant e8").getString("match.seed"));
    }

    @Test
    void secretsReachOnlyTheirSeat() {
        var match =
                ada.create("high-card", List.of("me", "open"), Map.of("options", Map.of("secretMotto", "swordfish")));
        ok(200, bo.post(match + "/join"));
        var card = "card=Optional[" + ada.read(match).getInt("view.hands[0].card") + "]";
        var json = "\"card\":" + ada.read(match).getInt("view.hands[0].card") + ",";
        var routes = List.of("", "?at=3", "/log", "/legal", "/board.txt", "/board.svg");
        assertThat(routes.stream()
                        .map(route -> ada.get(match + route).asString())
                        .collect(joining()))
                .contains(card, json);
        for (var other : List.of(bo, anonymous())) {
            routes.forEach(
                    route -> assertThat(other.get(match + route).asString()).doesNotContain(card, json, "swordfish"));
        }
        assertThat(ok(200, bo.post(match + "/resign")).getString("options.secretMotto"))
                .isEqualTo("swordfish");
    }
}
