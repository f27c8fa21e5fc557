package dev.turnpost.db;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IsoTimeTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1970-01-01T00:00:00Z",
                "2027-01-02T03:04:00Z",
                "2027-01-02T03:04:00.100Z",
                "2027-01-02T03:04:05.000001Z",
                "2027-12-31T23:59:59.999999999Z",
                "1969-12-31T23:59:59.001Z",
                "0001-01-01T00:00:00.001Z",
                "+10000-01-01T00:00:00.001Z"
            })
    void itIsTheTextThatTheJdkReadsAndWrites(String text) {
        assertThat(IsoTime.of(Instant.parse(text)))
                .isEqualTo(text)
                .isEqualTo(Instant.parse(text).toString());
    }
}
