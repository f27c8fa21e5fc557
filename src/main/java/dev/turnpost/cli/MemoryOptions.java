package dev.turnpost.cli;

import dev.turnpost.rules.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The JVM's options under which a small server stores about a tenth more turns. */
final class MemoryOptions {
    /** The parallel collector stops everything to collect the whole heap, which for a larger one would be felt. */
    private static final long LARGEST_HEAP = 2L << 30;

    private static final Pattern OPERATORS_CHOICE = Pattern.compile("-XX:.*(GC|G1|Pages|Metaspace).*");
    private static final Path HUGE_PAGES = Path.of("/sys/kernel/mm/transparent_hugepage/enabled");

    private MemoryOptions() {}

    static List<String> forThisJvm(List<String> given) throws IOException {
        return of(
                given,
                Runtime.getRuntime().maxMemory(),
                Files.isReadable(HUGE_PAGES) && Files.readString(HUGE_PAGES).contains("[madvise]"));
    }

    /** None if the operator has given any of their kind. */
    static List<String> of(List<String> given, long heap, boolean hasHugePagesOnRequest) {
        if (heap > LARGEST_HEAP || given.stream().anyMatch(OPERATORS_CHOICE.asMatchPredicate())) {
            return List.of();
        }
        // With less room for classes, a start is stopped for three collections of the whole heap.
        List<String> collector = List.of("-XX:+UseParallelGC", "-XX:MetaspaceSize=128m");
        return hasHugePagesOnRequest ? Lists.plus(collector, "-XX:+UseTransparentHugePages") : collector;
    }
}
