package dev.turnpost.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.rules.Lists;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateTest {
    private record Run(int status, String out, String err) {
        static Run of(String... arguments) {
            var out = new StringWriter();
            var err = new StringWriter();
            int status = Main.commandLine()
                    .setOut(new PrintWriter(out))
                    .setErr(new PrintWriter(err))
                    .execute(Lists.concat(List.of("simulate"), List.of(arguments))
                            .toArray(String[]::new));
            return new Run(status, out.toString(), err.toString());
        }

        /** Without the figures that depend on the machine. */
        String results() {
            assertThat(status).as(err).isZero();
            return out.substring(0, out.indexOf("Commands a second"));
        }
    }

    @Test
    void seatsAreSwappedAndEachRateHasItsInterval() {
        assertThat(Run.of("adjacent-lands", "--seats", "Steady,random", "--matches", "10")
                        .results())
                .startsWith("10 matches, 10 different.")
                .containsPattern("50.0%  \\(23.7-76.3\\)  5 of 10 +seat 1")
                .containsPattern("100.0%  \\(72.2-100.0\\)  10 of 10 +steady")
                .containsPattern("10 of 10 +win: The castle of seat N has fallen.");
    }

    @Test
    void aSeedFixesTheMatches() {
        Function<String, String> results = seed -> Run.of(
                        "tea-wars",
                        "--seats",
                        "steady,random,random",
                        "--matches",
                        "6",
                        "--seed",
                        seed,
                        "--tally",
                        "choose-estate,planter-fell")
                .results();
        assertThat(results.apply("1"))
                .contains("choose-estate assam", "is ruined")
                .isEqualTo(results.apply("1"))
                .isNotEqualTo(results.apply("2"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tea-war --seats strong,strong                              | Did you mean "tea-wars"
            tea-wars --seats strong                                    | from 2 to 4, not 1
            tea-wars --seats strong,stron                              | Did you mean "strong"
            tea-wars --seats strong,strong --matches 0                 | --matches must be
            tea-wars --seats strong,strong --effort 0                  | --effort must be
            tea-wars --seats strong,strong --tally hir                 | Did you mean "hire"
            tea-wars --seats strong,strong --options {                 | not JSON
            heroes-of-code --seats strong --options {"scenario":"moon"} | moon
            tea-wars                                                   | --seats
            """)
    void misuseIsNamed(String arguments, String complaint) {
        var run = Run.of(arguments.split(" "));
        assertThat(run.status).isEqualTo(2);
        assertThat(run.out).isEmpty();
        assertThat(run.err).contains(complaint, "See turnpost simulate --help.");
    }
}
