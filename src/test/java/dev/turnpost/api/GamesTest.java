package dev.turnpost.api;

import static dev.turnpost.api.Client.anonymous;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@QuarkusTest
class GamesTest {
    @Test
    void theCatalogueIsPaged() {
        var first = anonymous().read("/games?limit=1");
        assertThat(first.getMap("items[0]"))
                .containsEntry("id", "adjacent-lands")
                .containsEntry("minSeats", 2)
                .containsEntry("maxSeats", 2);
        var rest = anonymous().read("/games?cursor=" + first.getString("next"));
        assertThat(rest.getList("items.id")).contains("high-card").doesNotContain("adjacent-lands");
        assertThat(rest.getString("next")).isNull();
    }

    @Test
    void aGameComesWithItsRulesAndSchemas() throws IOException {
        var game = anonymous().read("/games/adjacent-lands");
        assertThat(game.getString("rules")).isEqualTo(Files.readString(Path.of("docs/games/adjacent-lands.md")));
        assertThat(game.getList("notation")).contains("move from to [convert]");
        assertThat(game.getList("schemas.commands.oneOf.title"))
                .containsExactly("move", "pass", "place-peasant", "place-priest", "place-warrior");
        assertThat(game.getList("schemas.events.oneOf.title")).contains("piece-placed");
        assertThat(game.getString("schemas.options")).contains("turnLimit", "maximum:1000");
        assertThat(game.getList("schemas.view.required")).contains("rows", "freePeasants");
    }

    @Test
    void aMistypedGameGetsTheNearestName() {
        assertThat(refused(404, "not-found", anonymous().get("/games/adjacent-land"))
                        .getString("detail"))
                .endsWith("Did you mean \"adjacent-lands\"?");
    }
}
