package dev.turnpost.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.turnpost.Suite;
import dev.turnpost.api.document.ApiDocument;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class OpenApiTest {
    private static final Path FILE = Path.of("openapi/openapi.yaml");

    @Test
    void theCommittedFileIsWhatTheServerGeneratesForTheGamesOfTheJar() throws IOException {
        var generated = ApiDocument.of(
                        new Catalogue(Lists.filter(Catalogue.installed().all(), Suite::isInTheJar)))
                .yaml();
        if (Boolean.getBoolean("openapi.update")) {
            Files.writeString(FILE, generated);
        }
        assertThat(Files.readString(FILE))
                .as("out of date; run ./mvnw test -Dtest=OpenApiTest -Dopenapi.update")
                .isEqualTo(generated);
    }

    @Test
    void everyOperationAndParameterIsDescribedAndErrorsAreProblems() throws IOException {
        var operations = new ArrayList<JsonNode>();
        new ObjectMapper()
                .readTree(RestAssured.get("/q/openapi?format=json").asString())
                .get("paths")
                .forEach(path -> path.forEach(operations::add));
        assertThat(operations).isNotEmpty().allSatisfy(operation -> {
            assertThat(operation.path("description").asText()).isNotBlank();
            assertThat(List.of(operation.at("/responses/200"), operation.at("/responses/201")))
                    .as("the answer of %s has a type", operation.get("operationId"))
                    .allMatch(answer -> answer.isMissingNode() || answer.has("content"));
            assertThat(operation.path("parameters")).allMatch(parameter -> parameter.has("description"));
            assertThat(operation
                            .at("/responses/401/content/application~1problem+json/example/code")
                            .asText())
                    .isEqualTo("unauthenticated");
        });
    }

    @Test
    void theServedDocumentCoversTheGamesThatAreLoadedInEachFormat() throws IOException {
        var served = DocumentCheck.fetch();
        assertThat(new YAMLMapper().readTree(RestAssured.get("/q/openapi").asByteArray()))
                .isEqualTo(served);
        assertThat(RestAssured.given()
                        .accept("application/json")
                        .get("/q/openapi")
                        .contentType())
                .startsWith("application/json");
        assertThat(served.at("/components/schemas/KnownMatchState/discriminator/mapping")
                        .fieldNames())
                .toIterable()
                .contains("high-card")
                .containsExactlyElementsOf(Catalogue.installed().ids());
        assertThat(served.at("/components/schemas/KnownProblem/discriminator/mapping"))
                .hasSameSizeAs(ErrorCode.values());
        assertThat(served.at("/components/schemas/MatchCreatedEvent/properties").fieldNames())
                .toIterable()
                .as("what the log hides is not promised")
                .containsExactlyInAnyOrder("type", "text", "seedHash");
    }

    @Test
    void everyCommandEventNoticeViewAndOptionsHasAnExampleThatFits() {
        var check = DocumentCheck.served();
        var games = String.join("|", Catalogue.installed().ids()).replace("-", "");
        var named = check.document.at("/components/schemas").properties().stream()
                .filter(schema -> schema.getKey()
                        .matches("(?!Unknown|Legal).+(Command|Event|Notice)|(?i:" + games + ")(View|Options)"))
                .filter(schema -> schema.getValue().has("additionalProperties"))
                .toList();
        assertThat(named)
                .hasSizeGreaterThan(200)
                .allSatisfy(schema -> check.fits(
                        schema.getKey(),
                        schema.getValue(),
                        schema.getValue().at("/examples/0").toString()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Event   | {"type": "from-the-future", "text": "News.", "seat": []}                               | true
            Event   | {"type": "seat-taken", "text": "News.", "seat": []}                                    | false
            Command | {"type": "from-the-future"}                                                            | true
            Command | {"type": "move"}                                                                       | false
            Notice  | {"type": "from-the-future", "id": "1", "text": "News.", "url": "/"}                    | true
            Update  | {"type": "from-the-future"}                                                            | true
            Problem | {"type": "", "title": "", "status": 409, "code": "from-the-future", "detail": "News."} | true
            """)
    void aClientsValidatorTakesANewerCaseAndNoBrokenOldOneAndTheTestsTakeNeither(String name, String json, boolean fits)
            throws IOException {
        var schema = new ObjectMapper().createObjectNode().put("$ref", "#/components/schemas/" + name);
        schema.set("components", DocumentCheck.fetch().get("components"));
        assertThat(JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                        .getSchema(schema)
                        .validate(new ObjectMapper().readTree(json))
                        .isEmpty())
                .isEqualTo(fits);
        var check = DocumentCheck.served();
        assertThatThrownBy(() -> check.fits(name, check.schema(name), json)).isInstanceOf(AssertionError.class);
    }
}
