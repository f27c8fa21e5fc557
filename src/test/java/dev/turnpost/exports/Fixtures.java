package dev.turnpost.exports;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** The exports that every build must read. Beside each lie views of it, as {@code {version: {viewer: view}}}. */
public final class Fixtures {
    public static final Path FOLDER = Path.of("src/test/resources/matches");
    static final ObjectMapper JSON = new ObjectMapper();

    private Fixtures() {}

    public static List<Path> files() throws IOException {
        try (var files = Files.list(FOLDER)) {
            return files.filter(file -> !file.toString().endsWith(".views.json"))
                    .sorted()
                    .toList();
        }
    }

    public static Path viewsOf(Path file) {
        return Path.of(file.toString().replace(".json", ".views.json"));
    }

    /** Later builds may add fields. */
    public static void assertHolds(JsonNode actual, JsonNode kept, String place) {
        if (kept.isObject()) {
            kept.properties()
                    .forEach(field ->
                            assertHolds(actual.path(field.getKey()), field.getValue(), place + "." + field.getKey()));
        } else if (kept.isArray() && actual.size() == kept.size()) {
            IntStream.range(0, kept.size())
                    .forEach(i -> assertHolds(actual.path(i), kept.get(i), place + "[" + i + "]"));
        } else {
            assertThat(actual).as(place).isEqualTo(kept);
        }
    }
}
