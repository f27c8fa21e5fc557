package dev.turnpost.api.document;

import static dev.turnpost.api.document.Components.JSON;
import static dev.turnpost.api.document.Components.ref;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.turnpost.api.http.Problems;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.codec.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The whole document for some games. The routes' part is made by the build, and the rest now, since a server may load other games. */
public record ApiDocument(String json, String yaml) {
    private static final String OF_THE_ROUTES = "META-INF/quarkus-generated-openapi-doc.JSON";

    public static ApiDocument of(Catalogue catalogue) {
        try (InputStream in = Thread.currentThread().getContextClassLoader().getResourceAsStream(OF_THE_ROUTES)) {
            ObjectNode document = (ObjectNode) JSON.readTree(requireNonNull(in, OF_THE_ROUTES));
            Components components = new Components(document.withObject("/components/schemas"));
            addErrorCodes(components);
            new NoticeTypes(document, components).add();
            new LogTypes(components).add(catalogue);
            document.withObject("/components/requestBodies/Turn/content/application~1json")
                    .set(
                            "schema",
                            Components.anyOf(List.of(
                                    ref("Command"),
                                    Components.listOf(ref("Command")),
                                    Components.listOf(Components.ofType("string")))));
            YAMLMapper yaml = YAMLMapper.builder()
                    .enable(
                            YAMLGenerator.Feature.MINIMIZE_QUOTES,
                            YAMLGenerator.Feature.ALWAYS_QUOTE_NUMBERS_AS_STRINGS)
                    .build();
            return new ApiDocument(JSON.writeValueAsString(document), yaml.writeValueAsString(document));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void addErrorCodes(Components components) {
        Map<String, String> cases = new TreeMap<>();
        for (ErrorCode cause : ErrorCode.values()) {
            String code = Spelling.of(cause);
            ObjectNode problem = Unions.withTexts(List.of("code"))
                    .put("description", "Its status is " + Problems.status(cause) + ".");
            problem.withObjectProperty("properties").set("code", Components.constant(code));
            cases.put(code, components.add(Components.pascal(code) + "Problem", problem));
        }
        new Unions(components).refine("Problem", "code", cases);
    }
}
