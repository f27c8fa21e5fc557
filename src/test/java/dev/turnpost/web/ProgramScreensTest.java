package dev.turnpost.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.turnpost.Suite;
import dev.turnpost.api.Client;
import dev.turnpost.cli.Run;
import dev.turnpost.exports.Fixtures;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
@Tag(Suite.LONG)
class ProgramScreensTest extends Chromium {
    @Test
    void aPlayerSignsInAndApprovesAProgramOnAPhone() {
        var ada = Client.player();
        var codes = Client.ok(
                200, Client.anonymous().post("/oauth/device-authorization", "client_id=<b>Bot</b>&scope=play"));
        var window = phone();
        window.page.navigate("/device#" + codes.getString("user_code"));
        window.type("Name", ada.name());
        window.type("Password", Client.PASSWORD);
        window.press("Sign in");
        window.shows("calls itself <b>Bot</b>");
        window.shows("Make moves");
        window.tap(window.button("Allow"));
        window.shows("Allowed.");
        var grant = Map.of(
                "grant_type",
                "urn:ietf:params:oauth:grant-type:device_code",
                "device_code",
                codes.getString("device_code"));
        Assertions.assertThat(Client.ok(200, Client.anonymous().post("/oauth/token", grant))
                        .getString("scope"))
                .isEqualTo("play");
    }

    @Test
    void aPlayersScreenHoldsOneStreamAndReadsNoPartByItself() {
        var ada = Client.player();
        var bo = Client.player();
        var match = ada.start("adjacent-lands", bo);
        var window = phone();
        var asked = new ArrayList<String>();
        window.page.onRequest(request -> asked.add(URI.create(request.url()).getPath()));
        window.as(ada, match).play(List.of("supply-peasant", "cell-d1"), "place-peasant d1");
        bo.play(match, "place-peasant d8");
        assertThat(window.part("supply-peasant")).isVisible();
        Assertions.assertThat(asked).noneMatch(path -> path.matches(".*/(legal|log|board.svg)"));
        Assertions.assertThat(asked)
                .filteredOn(path -> path.endsWith("/stream"))
                .containsExactly("/api/v1/me/updates/stream");
    }

    @Test
    void theFileThatReplayWritesPlaysWithNoNetworkAndKeepsTextAsText(@TempDir Path folder) throws IOException {
        var title = "</script><img src=x>";
        var export = Files.readString(Fixtures.FOLDER.resolve("adjacent-lands-eventful.json"))
                .replaceFirst("\"title\": \".*\"", "\"title\": \"" + title + "\"");
        var page = folder.resolve("match.html");
        Run.of("replay", Files.writeString(folder.resolve("match.json"), export), "--html", page)
                .succeeded();
        var window = phone();
        var asked = new ArrayList<String>();
        window.page.onRequest(request -> asked.add(request.url()));
        window.page.navigate(page.toUri().toString());
        assertThat(window.page.locator("h1")).hasText(title);
        assertThat(window.page.locator("#board > svg")).isVisible();
        var opening = window.page.locator("#board").innerHTML();
        window.tap(window.button("Play"));
        window.shows("A peasant settles");
        window.tap(window.button("Pause"));
        window.page.keyboard().press("End");
        Assertions.assertThat(window.page.locator("#board").innerHTML())
                .startsWith("<")
                .contains("<svg")
                .isNotEqualTo(opening);
        window.fitsItsWidth();
        Assertions.assertThat(asked).containsExactly(page.toUri().toString());
    }
}
