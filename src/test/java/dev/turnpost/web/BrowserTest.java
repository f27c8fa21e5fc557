package dev.turnpost.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import dev.turnpost.Suite;
import dev.turnpost.api.Client;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class BrowserTest extends Chromium {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @ParameterizedTest
    @CsvSource({
        "Adjacent Lands, true, 4", "Adjacent Lands, false, 2",
        "Warriors vs Creeps, true, 14", "Warriors vs Creeps, false, 8",
        "Heroes of Code, true, 6", "Heroes of Code, false, 4",
        "Necromancers, true, 4", "Necromancers, false, 2",
        "Tea Wars, true, 8", "Tea Wars, false, 5"
    })
    @Tag(Suite.LONG)
    void aNewcomerPlaysEachGameByClicking(String game, boolean onPhone, int turns) {
        var window = onPhone ? phone() : desktop();
        window.page.navigate("/");
        window.page
                .getByRole(AriaRole.ARTICLE, new Page.GetByRoleOptions().setName(game))
                .getByRole(AriaRole.BUTTON)
                .click();
        window.page.waitForURL("**/sign-in*");
        window.signUp(Client.freshName());
        var match = window.match();
        var player = window.player();
        var dice = new Random(9);
        for (int turn = 0; turn < turns; turn++) {
            var legal = await().pollDelay(Duration.ZERO)
                    .atMost(Duration.ofMinutes(1))
                    .until(
                            () -> player.read(match + "/legal"),
                            now -> !now.getList("items").isEmpty()
                                    && player.read(match)
                                            .getList("seats.findAll { it.bot && it.awaited }")
                                            .isEmpty()
                                    && player.version(match) == now.getInt("version"));
            var item = "items[" + dice.nextInt(legal.getList("items").size()) + "]";
            window.reaches("Turn", legal.getInt("version"));
            window.play(legal.getList(item + ".clicks"), legal.getString(item + ".text"));
            Assertions.assertThat(player.read(match + "/log?after=" + legal.getInt("version"))
                            .getString("items[0].text"))
                    .isEqualTo(legal.getString(item + ".text"));
        }
        window.fitsItsWidth();
    }

    @Test
    @Tag(Suite.LONG)
    void twoFriendsFinishAMatchAndReplayIt(@TempDir Path folder) {
        var host = desktop();
        host.page.navigate("/");
        host.signUp(Client.freshName());
        host.shows("Settings");
        host.follow("New match");
        host.type("Title (optional)", MARKUP);
        host.choose("Privacy", "private");
        host.choose("Start", "host");
        host.type("Turn limit", "2");
        host.press("Create the match");

        var guest = phone();
        guest.page.navigate(host.field("Send this link to your friends").inputValue());
        guest.press("Join");
        guest.signUp(Client.freshName());
        guest.shows("Waiting for the host");
        host.press("Start");
        assertThat(host.page).hasTitle("(1) " + MARKUP + " · Turnpost");

        guest.tab("Chat");
        guest.type("Message", MARKUP);
        guest.press("Send");
        guest.tab("Board");
        assertThat(host.panel("Chat")).containsText(MARKUP);
        host.play(List.of("supply-peasant", "cell-e2", "cell-d1"), "place-peasant d1 e2");
        assertThat(guest.panel("Story")).containsText("A peasant settles on d1.");
        guest.play(List.of("supply-peasant", "cell-e8"), "place-peasant e8");
        host.play(List.of("cell-e2", "cell-e3"), "move e2 e3");
        guest.play(List.of("cell-e8", "cell-e7"), "move e8 e7");
        assertThat(host.panel("Result")).containsText("A draw");
        assertThat(guest.panel("Result")).containsText("A draw");
        Assertions.assertThat(host.page.locator("main img").count()).isZero();

        host.follow("Replay");
        host.reaches("Replay", 1);
        host.page.keyboard().press("End");
        host.reaches("Replay", 7);
        host.page.keyboard().press("ArrowLeft");
        assertThat(host.panel("Replay")).containsText("move e2 e3");
        host.tab("More");
        host.field("Version").fill("4");
        host.reaches("Replay", 4);
        guest.page.navigate(host.field("Link to this version").inputValue());
        assertThat(guest.panel("Replay")).containsText("place-peasant d1 e2");
        guest.fitsItsWidth();
        guest.press("Play");
        guest.reaches("Replay", 6);

        var file = folder.resolve("match.json");
        host.page.waitForDownload(() -> host.press("Download the export")).saveAs(file);
        host.unfold("Fork from here");
        host.press("Fork");
        host.shows("A fork of another match");
        guest.follow("Matches");
        guest.field("Replay a match from its export").setInputFiles(file);
        guest.shows("1 of 7");
        Assertions.assertThat(guest.player().read(guest.match()).getBoolean("imported"))
                .isTrue();
    }

    @Test
    void aTurnCanBePlayedByKeyboardOrTypedAndARefusalIsTheServersSentence() {
        var ada = Client.player();
        var bo = Client.player();
        var match = ada.start("adjacent-lands", bo);
        var window = desktop().as(ada, match);
        window.type("Command", "place-peasant e");
        assertThat(window.page.locator("#completions option").first()).hasAttribute("value", "place-peasant e2");
        window.type("Command", "place-warrior e2");
        window.field("Command").press("Enter");
        window.shows(ada.post(match + "/preview", "place-warrior e2").jsonPath().getString("detail"));
        window.wasRefused(422);

        window.part("supply-peasant").press("Enter");
        window.page.locator(".marks [tabindex='0']").focus();
        Stream.of("ArrowDown", "ArrowDown", "Enter").forEach(window.page.keyboard()::press);
        assertThat(window.page.locator(".preview code")).hasText("place-peasant f1");
        window.button("Confirm").press("Enter");
        window.reaches("Turn", 4);

        bo.play(match, "place-peasant e8");
        window.reaches("Turn", 5);
        window.type("Command", "MOVE f1 f2");
        window.field("Command").press("Enter");
        assertThat(window.button("Confirm")).isFocused();
        window.button("Confirm").dblclick();
        window.reaches("Turn", 6);
        Assertions.assertThat(ada.version(match)).isEqualTo(6);
    }

    @Test
    @Tag(Suite.LONG)
    void aLostConnectionIsShownAndMendedAndAMoveWhoseAnswerWasLostIsPlayedOnce() {
        var ada = Client.player();
        var bo = Client.player();
        var match = ada.start("adjacent-lands", bo);
        var window = desktop().as(ada, match);
        var keys = new ArrayList<String>();
        window.page.route("**/commands*", route -> {
            keys.add(route.request().headerValue("Idempotency-Key"));
            var answer = route.fetch();
            if (keys.size() == 1) {
                route.abort();
            } else {
                route.fulfill(new Route.FulfillOptions().setResponse(answer));
            }
        });
        window.play(List.of("supply-peasant", "cell-d1"), "place-peasant d1");
        window.page.waitForCondition(() -> keys.size() == 2);
        Assertions.assertThat(keys).containsOnly(keys.get(0));

        window.page.context().setOffline(true);
        window.shows("The connection is lost.");
        bo.play(match, "place-peasant e8");
        window.page.context().setOffline(false);
        window.reaches("Turn", 5);
        assertThat(window.page.getByRole(AriaRole.ALERT)).hasCount(0);
        window.errors.removeIf(error -> error.contains("net::ERR_"));
    }

    @Test
    @Tag(Suite.LONG)
    void plansNotesProposalsAndResigningReachTheServer() {
        var ada = Client.player();
        var bo = Client.player();
        var match = ada.create("adjacent-lands", "me", "@" + bo.name());
        var window = phone().as(bo, "/matches");
        window.panel("Invitations").getByRole(AriaRole.LINK).click();
        window.press("Join");
        window.reaches("Turn", 3);
        window.tab("More");
        window.unfold("My note");
        window.type("My note", "Watch d1.");
        window.tab("Plan");
        window.unfold("Write it out");
        window.press("Add to Steps");
        window.type("After", "place-peasant d1\n");
        window.type("Play", "place-warrior e8\nplace-peasant e8");
        window.press("Save the plan");
        window.shows("Nobody else sees it.");
        ada.play(match, "place-peasant d1");
        assertThat(window.panel("Story")).containsText("by plan");
        Assertions.assertThat(bo.read(match + "/note").getString("text")).isEqualTo("Watch d1.");

        assertThat(window.panel("Plan")).not().containsText("Saved");
        Client.ok(201, ada.post(match + "/proposals", Map.of("kind", "draw")));
        window.press("Decline");
        assertThat(window.panel("Proposal")).hasCount(0);
        window.tab("More");
        window.unfold("resign");
        window.press("Ask for a takeback");
        assertThat(window.button("Withdraw")).isVisible();
        window.press("Resign");
        assertThat(window.panel("Result")).containsText(ada.name() + " won");
        window.follow(ada.name());
        assertThat(window.page.locator("tbody tr")).hasText(Pattern.compile("Adjacent Lands\\s*–\\s*1\\s*0\\s*0"));
        window.fitsItsWidth();
        window.follow("Adjacent Lands");
        window.shows("Leaderboard");
        window.fitsItsWidth();
    }

    @Test
    @Tag(Suite.LONG)
    void theOptionsFormIsMadeFromTheSchema() {
        var ada = Client.player();
        var window = phone().as(ada, "/new?game=heroes-of-code");
        window.choose("Scenario", "meadow");
        window.press("Add to Army");
        window.choose("Unit", "mage");
        window.type("Count", "77");
        window.choose("Time for a turn", "PT1H");
        window.fitsItsWidth();
        window.press("Create the match");
        window.shows("77 mages");
        var match = ada.read(window.match());
        Assertions.assertThat(match.getMap("options"))
                .isEqualTo(Map.of("scenario", "meadow", "army", List.of(Map.of("unit", "mage", "count", 77))));
        Assertions.assertThat(match.getString("clock.perTurn")).isEqualTo("PT1H");
    }

    @Test
    void aGameThatOnlyTheTestsKnowNeedsNoBrowserCode() {
        var ada = Client.player();
        var match = ada.start("last-stone", Client.player());
        var window = desktop().as(ada, match);
        var legal = ada.read(match + "/legal");
        window.play(legal.getList("items[0].clicks"), legal.getString("items[0].text"));
        window.reaches("Turn", legal.getInt("version") + 1);
    }

    @Test
    @Tag(Suite.LONG)
    void settingsAreKept() {
        var ada = Client.player();
        var window = phone();
        window.page.navigate("/settings");
        window.type("Name", ada.name().toUpperCase(Locale.ROOT));
        window.type("Password", Client.PASSWORD);
        window.press("Sign in");
        window.shows("Settings of " + ada.name());
        window.type("Address", ada.name() + "@example.org");
        window.choose("How much", "daily");
        window.press("Save");
        window.shows("give your password too");
        window.type("Password, to change the address", Client.PASSWORD);
        window.press("Save");
        window.shows("Not confirmed yet.");
        window.type(
                "Back on",
                Instant.parse(ada.read("/me").getString("createdAt"))
                        .plus(Duration.ofDays(5))
                        .toString()
                        .substring(0, 10));
        window.press("Pause my clocks");
        window.press("Resume now");
        window.type("URL", "http://127.0.0.1:" + RestAssured.port + "/hook");
        window.press("Add a webhook");
        assertThat(window.panel("Webhooks").locator("input[readonly]")).hasValue(Pattern.compile("whsec_.+"));
        Assertions.assertThat(ada.read("/me").getString("mail")).isEqualTo("daily");
        window.fitsItsWidth();

        window.press("Revoke");
        assertThat(window.button("Revoke")).hasCount(0);
        Client.refused(401, "unauthenticated", ada.get("/me"));
        window.type("What it is for", "my bot");
        window.field("Write messages and notes in your name").check();
        window.press("Make a token");
        window.shows("Read, Chat");
        var bot = new Client(
                ada.port(),
                ada.name(),
                window.field("The new token, shown only this once").inputValue());
        var browser = window.player();
        window.press("Sign out");
        window.shows("Sign in");
        await().untilAsserted(() -> Client.refused(401, "unauthenticated", browser.get("/me")));
        Assertions.assertThat(bot.read("/me").getString("name")).isEqualTo(ada.name());
        Client.refused(403, "insufficient-scope", bot.get("/me/tokens"));
    }

    @Test
    void thePolicyStopsAnInlineScript() {
        var window = desktop();
        window.page.navigate("/");
        window.page.evaluate(
                "document.head.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'}))");
        Assertions.assertThat(window.page.evaluate("window.ran")).isNull();
        window.page.waitForCondition(() -> window.errors.removeIf(error -> error.contains("Content Security Policy")));
    }

    @Test
    @Tag(Suite.LONG)
    void theFormChoosesThePostalPaceForTwoPeopleAndARoundIsPlayedByClicking() {
        var ada = Client.player();
        var window = phone().as(ada, "/new?game=warriors-vs-creeps");
        window.shows("If everybody comes once a day, this takes about");
        window.press("Create the match");
        var match = window.match();
        var bo = Client.player();
        Client.ok(200, bo.post(match + "/join"));
        Assertions.assertThat(ada.read(match).getString("options.pace")).isEqualTo("postal");

        while (ada.read(match).getInt("view.round") == 1) {
            for (var other = bo.read(match + "/legal");
                    !other.getList("items").isEmpty() && bo.read(match).getInt("view.round") == 1;
                    other = bo.read(match + "/legal")) {
                bo.play(match, other.getString("items[0].text"));
            }
            var legal = ada.read(match + "/legal");
            if (!legal.getList("items").isEmpty()) {
                // The second is an order, for as long as there is one.
                var item = legal.getString("items[0].text").equals("ready")
                                && legal.getString("items[1].text").startsWith("order")
                        ? "items[1]"
                        : "items[0]";
                window.reaches("Turn", legal.getInt("version"));
                window.play(legal.getList(item + ".clicks"), legal.getString(item + ".text"));
            }
        }
        window.fitsItsWidth();
    }
}
