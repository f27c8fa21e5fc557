package dev.turnpost.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.kit.Tabletop;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.codec.Notation;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StrongBotTest {
    private static long spentOn(Sight<?, ?, ?> sight, StrongBot bot) {
        long before = bot.spent();
        assertThat(sight.legal()).anyMatch(bot.choose(sight, new Random(1)::nextInt)::equals);
        return bot.spent() - before;
    }

    private static Sight<?, ?, ?> opening(String game) {
        return Tabletop.open(Catalogue.installed().get(game), 2).sight();
    }

    @Test
    void theCommandsOfATurnShareItsBudget() {
        var sight = opening("tea-wars");
        var bot = new StrongBot(100, Optional.empty());
        var costs = Stream.generate(() -> spentOn(sight, bot)).limit(5).toList();
        assertThat(costs.get(4)).isPositive().isLessThan(costs.get(0) / 2);
        assertThat(bot.spent()).isLessThan(Search.BUDGET * 3 / 4);
    }

    @Test
    void theTreeIsKeptOnlyWhereTheBestCommandHasLed() {
        var table = Tabletop.open(Catalogue.installed().get("necromancers"), 2);
        int kept = 0;
        for (int commands = 0; commands < 20; commands++) {
            var before = table.sight();
            var search = Search.from(before, new Random(1)::nextInt, 5_000, Optional.empty());
            var best = search.best();
            assertThat(search.movesOnTo(before, 100)).isFalse();
            table = table.play(Notation.print(best));
            if (search.movesOnTo(table.sight(), 100)) {
                kept++;
                assertThat(table.sight().viewer()).isEqualTo(before.viewer());
                assertThat(search.budgetLeft()).isEqualTo(100);
                assertThat(table.sight().legal()).anyMatch(search.best()::equals);
            }
        }
        assertThat(kept).isPositive();
    }
}
