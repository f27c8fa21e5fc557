package dev.turnpost.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

@QuarkusTest
class LinkPreviewsTest {
    @Test
    void aPublicMatchsPageNamesItsTitleAndItsBoard() {
        var ada = Client.player();
        var title = "\"><script>x</script> & Żółw";
        var match = ada.create("adjacent-lands", List.of("me", "bot:random"), Map.of("title", title));
        for (var path : List.of(match, match + "/replay")) {
            var page = Jsoup.parse(RestAssured.get(path).asString());
            assertThat(page.select("meta[property=og:title]").attr("content")).isEqualTo(title);
            assertThat(page.select("meta[property=og:description]").attr("content"))
                    .contains("Adjacent Lands", ada.name());
            assertThat(page.select("script")).hasSize(1);
            var image = URI.create(page.select("meta[property=og:image]").attr("content"));
            assertThat(RestAssured.get(image.getPath() + "?" + image.getQuery()).contentType())
                    .isEqualTo("image/png");
        }
    }

    @Test
    void aPrivateMatchsPageIsThatOfNoMatchEvenToItsPlayer() {
        var ada = Client.player();
        var match = ada.create("adjacent-lands", List.of("me", "open"), Map.of("visibility", "private"));
        assertThat(RestAssured.given()
                        .header("Authorization", "Bearer " + ada.token())
                        .get(match)
                        .asString())
                .isEqualTo(RestAssured.get("/matches/nothing").asString())
                .doesNotContain("og:");
    }
}
