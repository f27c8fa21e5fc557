package dev.turnpost.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryOptionsTest {
    private static final long SMALL = 512 << 20;

    @Test
    void aSmallHeapGetsTheParallelCollectorAndHugePagesWhereThereAreAny() {
        var given = List.of("-Xmx512m", "-XX:MaxRAMPercentage=50", "-Dname=GC");

        assertThat(MemoryOptions.of(given, SMALL, true)).contains("-XX:+UseParallelGC", "-XX:+UseTransparentHugePages");
        assertThat(MemoryOptions.of(given, SMALL, false))
                .contains("-XX:+UseParallelGC")
                .doesNotContain("-XX:+UseTransparentHugePages");
        assertThat(MemoryOptions.of(List.of(), 3L << 30, true)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-XX:+UseG1GC",
                "-XX:+UseZGC",
                "-XX:MaxGCPauseMillis=20",
                "-XX:G1HeapRegionSize=4m",
                "-XX:-UseTransparentHugePages",
                "-XX:MaxMetaspaceSize=100m"
            })
    void theOperatorsChoiceStands(String option) {
        assertThat(MemoryOptions.of(List.of(option), SMALL, true)).isEmpty();
    }
}
