package dev.turnpost.mail.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.Suite;
import dev.turnpost.kit.Tabletop;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Legal batches of every game, inside whatever people and their clients put around them. */
class WrappedBatchesTest {
    private static final List<String> GREETINGS = List.of(
            "",
            "Hi Bo,\n\n",
            "Hello!\n",
            "Cześć,\n\n",
            "Dear all,\n\nSorry for the delay.\n\n",
            "Привет 👋\n",
            "Well played.\n");
    private static final List<String> SIGNATURES = List.of(
            "",
            "\nAda",
            "\n\nCheers,\nCass\nRoom B2",
            "\n-- \nAda Lovelace\nMove Ltd, Fire Street 2\nLondon N1 9GU",
            "\n\nSent from my Galaxy S9",
            "\n\nMit freundlichen Grüßen\nAda\nTel. 030 1234");
    private static final List<String> HEADINGS = List.of(
            "On Fri, 1 Jan 2027, Turnpost <turns@example.org> wrote:",
            "-----Original Message-----\nFrom: Turnpost\nSent: Friday\nTo: Ada\nSubject: pass",
            "________________________________\nVon: turns@example.org\nGesendet: Freitag\nAn: Ada",
            "2027年1月1日 Turnpost:",
            "");
    private static final List<String> MARKS = List.of("> ", ">", ">> ", "TP> ", "| ", "", "    ");
    private static final List<UnaryOperator<String>> KEYBOARDS = List.of(
            line -> line,
            Words::capitalised,
            line -> line.toUpperCase(Locale.ROOT),
            line -> line.replace(" ", "  "),
            line -> "*" + line + "*",
            line -> line + ".",
            line -> "- " + line,
            line -> line + " 🙂",
            line -> line.replace('-', '–'),
            line -> line.replace('e', 'е'));

    private final Random random = new Random(17);

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Of positions all through a match between players who move by chance. */
    private List<String> legalCommands(Game<?, ?, ?> game) {
        var commands = new TreeSet<String>();
        var table = Tabletop.open(game, game.about().minSeats(), Map.of());
        for (int move = 0; move < 150 && table.position().result().isEmpty(); move++) {
            var command = any(table.legal());
            commands.add(command);
            table.play(command);
        }
        return List.copyOf(commands);
    }

    private String wrap(List<String> batch, List<String> others) {
        var mark = any(MARKS);
        var letter = Quotation.OPENING + "your commands were played.\n\nPlayed\n| “" + any(others) + "”\n\nbo played "
                + any(others) + "\n\ne.g.  " + any(others) + "\n\n" + Quotation.CLOSING;
        var quotation = any(HEADINGS) + "\n" + letter.replaceAll("(?m)^", mark);
        var own = any(GREETINGS)
                + String.join(any(List.of("\n", "\n\n")), Lists.map(batch, any(KEYBOARDS)))
                + any(SIGNATURES);
        return random.nextInt(4) == 0 ? quotation + "\n\n" + own : own + "\n\n" + quotation;
    }

    @TestFactory
    Stream<DynamicTest> theBatchIsReadAndNoOtherMove() {
        return Catalogue.installed().all().stream()
                .map(game -> DynamicTest.dynamicTest(game.about().id(), () -> {
                    var commands = legalCommands(game);
                    for (int trial = 0; trial < Suite.size(200, 2000); trial++) {
                        var batch = Stream.generate(() -> any(commands))
                                .limit(1 + random.nextInt(3))
                                .toList();
                        var text = wrap(batch, commands);
                        var reply = ReplyReading.read(MailText.tidied(text), game.commandType());

                        assertThat(reply.isInDoubt()).as("%s%n%s", text, reply).isFalse();
                        assertThat(Lists.map(reply.instructions(), Instruction::text))
                                .as(text)
                                .isEqualTo(batch);
                    }
                }));
    }
}
