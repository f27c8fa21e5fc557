package dev.turnpost.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OpenApiTest {
    private static final Path FILE = Path.of("openapi/openapi.yaml");

    @Test
    void theCommittedFileIsWhatTheServerGenerates() throws IOException {
        var generated = new String(RestAssured.get("/q/openapi").asByteArray(), UTF_8);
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
}
