package dev.turnpost.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.options.AriaRole;
import dev.turnpost.Suite;
import dev.turnpost.api.Client;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Making a move on a phone, and what can go wrong with that. */
@QuarkusTest
@Tag(Suite.LONG)
class MatchScreenTest extends Chromium {
    private static final String LANDS = "adjacent-lands";
    private static final String WARRIORS = "warriors-vs-creeps";

    private Client ada;
    private Client bo;

    @BeforeEach
    void twoPlayers() {
        ada = Client.player();
        bo = Client.player();
    }

    @Test
    void theDraftTimerIsInViewAndCountsDown() {
        var match = ada.create(WARRIORS, List.of("me"), Map.of("options", Map.of("draftTimer", "PT5M")));
        var window = phone();
        // Other tests have put the server's clock forward.
        window.page
                .clock()
                .setSystemTime(
                        Instant.parse(ada.read(match).getString("createdAt")).toString());
        window.as(ada, match);
        var timer = window.page.getByRole(AriaRole.TIMER).first();

        window.sees(timer);
        assertThat(timer).not().hasText(timer.textContent());
        Assertions.assertThat(window.page.locator(".prompt").textContent())
                .contains("Pick a card")
                .doesNotContain("draft-pick");
    }

    @Test
    void aSlotMayBePickedBeforeItsCardWhichOpensWithItsReach() {
        var match = ada.create(WARRIORS, "me");
        while (ada.read(match + "/legal").getString("items[0].text").startsWith("draft-pick")) {
            ada.play(match, ada.read(match + "/legal").getString("items[0].text"));
        }
        var card = ada.read(match).getString("view.warriors[0].hand[0]");
        var window = phone().as(ada, match);

        window.tap(window.page.locator("game-board #cell-l6"));
        window.shows("No move uses that now.");
        window.tap(window.button("Slot 3"));
        window.tap(window.part("hand-1-" + card));

        assertThat(window.page.locator(".preview code")).hasText("program-slot " + card + " 3");
        window.tap(window.button("Show all"));
        assertThat(window.page.getByRole(AriaRole.DIALOG)).containsText("If nothing else changes");
        window.press("Close");
        window.page.locator(".tray .tile:not(.vacant)").first().dispatchEvent("contextmenu");
        window.sees(window.page.getByLabel("Its reach"));
    }

    @Test
    void zoomMakesACellAsLargeAsAFinger() {
        var window = phone().as(ada, ada.start("necromancers", bo));
        var cell = window.page.locator("game-board #cell-a1 > rect").first();
        Assertions.assertThat(cell.boundingBox().width).isLessThan(44);

        window.tap(window.button("Zoom"));

        Assertions.assertThat(cell.boundingBox().width).isGreaterThanOrEqualTo(44);
    }

    @Test
    void cancelStopsAMoveThatWaitsForTheConnectionOrSaysThatItMayHaveArrived() {
        var match = ada.start(LANDS, bo);
        var window = phone().as(ada, match);
        window.choose(List.of("supply-peasant", "cell-d1"), "place-peasant d1");
        window.page.context().setOffline(true);
        window.waitsUntil("!navigator.onLine");
        // Cancel comes between two attempts. During one, the page could not be sure.
        window.page.evaluate("""
                () => { const send = fetch;
                    const cancel = () => document.querySelector('[aria-label=Cancel]').click();
                    window.fetch = (address, options) => send(address, options)
                        .finally(() => address.includes('/commands') && !navigator.onLine && setTimeout(cancel)); }""");

        window.press("Confirm");
        window.shows("The move was not sent.");
        window.page.context().setOffline(false);
        assertThat(window.page.getByRole(AriaRole.ALERT)).hasCount(0);
        window.choose(List.of("supply-peasant", "cell-e2"), "place-peasant e2");
        Assertions.assertThat(ada.version(match)).isEqualTo(3);

        window.page.route("**/commands*", route -> {});
        window.press("Confirm");
        window.press("Cancel");
        window.shows("it may have arrived already");
        window.errors.removeIf(error -> error.contains("net::ERR_"));
    }

    @Test
    void aMoveWhoseResultIsLeftToChanceIsNotCalledUnplayed() {
        var planters = List.of(
                Map.of("estate", "assam", "gold", 9, "hand", List.of("pickpocket")),
                Map.of("estate", "ceylon", "hand", List.of("well", "audit")));
        var match = ada.create(
                "tea-wars", List.of("me", "open"), Map.of("options", Map.of("setup", Map.of("planters", planters))));
        Client.ok(200, bo.post(match + "/join"));
        var window = phone().as(ada, match);

        window.choose(List.of("hand-pickpocket", "planter-2"), "trick pickpocket 2");

        assertThat(window.page.locator(".preview"))
                .hasText("trick pickpocket 2 Its result is known only once it is played.");
    }

    @Test
    void aMarchIntoBattleShowsItsRoute() {
        var match = ada.create("heroes-of-code", "me");
        var marches = ada.read(match + "/legal").getList("items.command.cell");
        var camp = ada.read(match).getList("view.enemies.cell").stream()
                .filter(marches::contains)
                .findFirst()
                .orElseThrow();
        var window = phone().as(ada, match);

        window.choose(List.of("cell-" + camp), "move-army " + camp);

        assertThat(window.page.locator("game-board #route polyline").first())
                .hasAttribute("points", Pattern.compile(" "));
        window.press("Confirm");
        assertThat(window.page.locator("game-board #enemy-1")).isVisible();
    }

    @Test
    void whatIsTypedOutlastsTheStartAndAReloadAndTheResultIsSeenFromAnyTab() {
        var match = ada.create(LANDS, "me", "open");
        var window = phone().as(ada, match);
        window.type("Message", "Good lu");
        Client.ok(200, bo.post(match + "/join"));
        window.reaches("Turn", 3);
        window.sees(window.field("Message"));
        assertThat(window.field("Message")).hasValue("Good lu");

        window.tab("More");
        window.unfold("My note");
        window.type("My note", "Watch d8.");
        window.page.reload();
        window.tab("More");
        assertThat(window.field("My note")).hasValue("Watch d8.");
        await().until(() -> ada.read(match + "/note").getString("text").equals("Watch d8."));

        window.unfold("Rules of");
        window.page.locator(".rules").getByRole(AriaRole.HEADING).last().scrollIntoViewIfNeeded();
        Client.ok(200, bo.post(match + "/resign"));
        window.sees(window.panel("Result"));
        window.overlappedItsStreams();
    }

    @Test
    void aPlanIsMadeByClickingAndShownAsATree() {
        var match = ada.start(LANDS, bo);
        var window = phone().as(bo, match);
        for (var line : List.of(List.of("d1", "e8", "e2", "d8"), List.of("f1", "f8"))) {
            window.tab("Plan");
            window.press("Plan on the board");
            for (int made = 0; made < line.size(); made++) {
                assertThat(window.panel("Planning")).hasAttribute("data-moves", Integer.toString(made));
                window.tap(window.part("supply-peasant"));
                window.tap(window.part("cell-" + line.get(made)));
                window.tap(window.button("Add the move"));
            }
            window.page.waitForRequest("**/plan?seen=3", () -> window.press("Save the line"));
            window.shows("Nobody else sees it.");
        }

        assertThat(window.page.locator(".tree .tree"))
                .containsText(Pattern.compile("place-peasant e2.*place-peasant d8", Pattern.DOTALL));
        ada.play(match, "place-peasant f1");
        assertThat(window.panel("Story")).containsText("place-peasant f8");
        assertThat(window.page.locator(".tree")).hasCount(0);
    }

    @Test
    void aWrittenPlanIsNotSavedOverAMoveThatCameMeanwhileAndADroppedOneIsNotCalledSaved() {
        var match = ada.start(LANDS, bo);
        var window = phone().as(bo, match);
        window.tab("Plan");
        window.unfold("Write it out");
        window.press("Add to Steps");
        window.type("Play", "place-warrior a1");
        ada.play(match, "place-peasant d1");
        window.reaches("Turn", 4);
        window.press("Save the plan");
        window.wasRefused(409);
        window.shows("the match has moved on");

        window.press("Save the plan");
        window.shows("Saved.");
        bo.play(match, "place-peasant e8");
        ada.play(match, "place-peasant e2");
        assertThat(window.panel("Plan")).containsText("Your plan was dropped");
        assertThat(window.panel("Plan")).not().containsText("Saved.");
    }

    @Test
    void aTakebackNamesItsMovesAndShowsThePosition() {
        var match = ada.start(LANDS, bo);
        ada.play(match, "place-peasant d1");
        Client.ok(201, ada.post(match + "/proposals", Map.of("kind", "takeback")));
        var window = phone().as(bo, match);
        var peasant = window.page.locator("game-board #cell-d1 [data-piece]");

        assertThat(window.panel("Proposal"))
                .containsText(ada.name() + " proposes a takeback. It undoes place-peasant d1 by " + ada.name());
        assertThat(peasant).hasCount(1);
        window.tap(window.button("Show the position"));
        assertThat(peasant).hasCount(0);
    }

    @Test
    void tenWindowsFollowTheirMatches() {
        var matches = Stream.generate(() -> ada.start(LANDS, bo)).limit(10).toList();
        var context = desktop().page.context();
        var windows =
                matches.stream().map(match -> new Window(context).as(bo, match)).toList();
        windows.forEach(window -> window.reaches("Turn", 3));

        matches.forEach(match -> ada.play(match, "place-peasant d1"));

        windows.forEach(window -> window.reaches("Turn", 4));
        windows.get(0).play(List.of("supply-peasant", "cell-e8"), "place-peasant e8");
        windows.forEach(Window::overlappedItsStreams);
        Assertions.assertThat(windows)
                .allSatisfy(window -> Assertions.assertThat(window.errors).isEmpty());
    }

    @Test
    void whatWasMissedIsPlayedOnTheBoardAndALiveMoveSlides() {
        var match = ada.contest(ada.start(LANDS, bo), bo);
        Client.ok(201, bo.post(match + "/proposals", Map.of("kind", "draw")));
        Client.ok(200, ada.post(match + "/proposals/1/decline"));
        var window = phone().withMotion().as(ada, match);
        var peasant = window.page.locator("game-board #cell-e8 [data-piece]");
        assertThat(window.panel("Since your last move")).containsText(bo.name() + " played place-peasant e8.");
        window.page.evaluate("""
                () => { const animate = Element.prototype.animate;
                    window.moved = [];
                    Element.prototype.animate = function (frames, timing) { moved.push(...Object.keys(frames)); return animate.call(this, frames, timing); };
                    // Pauses at the first frame, however slow the machine.
                    new MutationObserver((_, watcher) => { const pause = document.querySelector('[aria-label=Pause]');
                        if (pause) { watcher.disconnect(); pause.click(); } }).observe(document.body, {childList: true, subtree: true}); }""");

        window.tap(window.button("Play it"));
        window.sees(window.button("Go on"));
        assertThat(peasant).hasCount(0);
        window.press("Speed 1×");
        window.sees(window.button("Speed 2×"));
        window.press("Skip");
        assertThat(peasant).hasCount(1);

        ada.play(match, "move e2 e3");
        window.waitsUntil("moved.includes('transform')");
    }

    @Test
    void theReplayStepsByEventMoveAndRound() {
        var match = ada.contest(ada.start(LANDS, bo), bo);
        var window = phone().as(ada, match + "/replay?at=3");

        window.choose("Step", "event");
        window.tap(window.button("Forward"));
        window.shows("event 1 of 2");
        assertThat(window.page).hasURL(Pattern.compile("at=4&step=1"));
        window.choose("Step", "round");
        window.tap(window.button("Forward"));
        window.reaches("Replay", 5);
        window.tap(window.button("Forward"));
        window.reaches("Replay", 7);
        window.choose("Step", "move");
        window.tap(window.button("Back"));
        window.reaches("Replay", 6);
    }
}
