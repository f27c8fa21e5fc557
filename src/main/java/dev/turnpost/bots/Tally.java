package dev.turnpost.bots;

import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.codec.Named;
import dev.turnpost.rules.codec.Notation;
import dev.turnpost.rules.codec.Spelling;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What a number of matches between bots came to. Matches may be added from several threads. */
public final class Tally {
    private final List<String> watched;
    private final Map<String, Rate> bySeat = new TreeMap<>();
    private final Map<String, Rate> byBot = new TreeMap<>();
    private final Map<String, Rate> byCommand = new TreeMap<>();
    private final Map<String, Integer> endings = new TreeMap<>();
    private final Map<String, Integer> sentences = new TreeMap<>();
    private final List<Integer> lengths = new ArrayList<>();
    private final List<Integer> days = new ArrayList<>();
    private final Set<String> distinct = new HashSet<>();
    private final Map<BotLevel, LongSummaryStatistics> thinking = new EnumMap<>(BotLevel.class);

    /** So many of so many, with Wilson's 95% interval. */
    public record Rate(int hits, int trials) {
        private static final double Z = 1.96;

        Rate plus(Rate other) {
            return new Rate(hits + other.hits, trials + other.trials);
        }

        private double bound(int side) {
            double spread = Z * Math.sqrt((double) hits * (trials - hits) / trials + Z * Z / 4);
            return Math.max(0, (hits + Z * Z / 2 + side * spread) / (trials + Z * Z));
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%5.1f%%  (%.1f-%.1f)  %d of %d",
                    100.0 * hits / trials,
                    100 * bound(-1),
                    100 * bound(1),
                    hits,
                    trials);
        }
    }

    /** {@code watched} holds types of commands and events to count as well. */
    public Tally(List<String> watched) {
        this.watched = watched;
    }

    public synchronized void add(SelfPlay.Played match) {
        List<Seat> seats = Seat.all(match.bots().size());
        seats.forEach(seat -> count(bySeat, "seat " + seat, match.wonBy(seat)));
        // Seats of one match are not independent, so a bot that has several counts once.
        Lists.distinct(match.bots())
                .forEach(bot -> count(
                        byBot,
                        bot.toString(),
                        seats.stream().anyMatch(seat -> match.bots().get(seat.index()) == bot && match.wonBy(seat))));
        match.moves().stream()
                .filter(move -> isWatched(move.command()))
                .map(move -> Map.entry(move.seat(), Notation.print(move.command())))
                .distinct()
                .forEach(sent -> count(byCommand, sent.getValue(), match.wonBy(sent.getKey())));
        match.events().stream()
                .filter(this::isWatched)
                .map(Event::text)
                .distinct()
                .forEach(text -> sentences.merge(text, 1, Integer::sum));
        endings.merge(
                match.result()
                        .map(result -> Spelling.of(result.outcome()) + ": "
                                + result.reason().replaceAll("[0-9]+", "N"))
                        .orElse("too long"),
                1,
                Integer::sum);
        lengths.add(match.moves().size());
        days.add(match.days());
        distinct.add(Sha256.hex(Lists.map(match.moves(), SelfPlay.Move::command).toString()));
        match.moves()
                .forEach(move -> thinking.computeIfAbsent(
                                match.bots().get(move.seat().index()), bot -> new LongSummaryStatistics())
                        .accept(move.nanos()));
    }

    private boolean isWatched(Object commandOrEvent) {
        Named named = commandOrEvent.getClass().getAnnotation(Named.class);
        return named != null && watched.contains(named.value());
    }

    private static void count(Map<String, Rate> rates, String key, boolean hit) {
        rates.merge(key, new Rate(hit ? 1 : 0, 1), Rate::plus);
    }

    /** For one match at least. */
    public synchronized String report(Duration taken) {
        long commands = lengths.stream().mapToLong(Integer::longValue).sum();
        StringBuilder text = new StringBuilder(lengths.size() + (lengths.size() == 1 ? " match, " : " matches, ")
                + distinct.size() + " different. Brackets hold 95% confidence intervals.\n");
        section(text, "Wins by seat", bySeat);
        section(text, "Wins by bot", byBot.size() > 1 ? byBot : Map.of());
        section(text, "Wins by seats that sent", byCommand);
        section(text, "Endings", shares(endings));
        section(text, "Matches in which", shares(sentences));
        text.append(String.format(
                Locale.ROOT,
                "%nDays a match: %s%nCommands a match: %s%nCommands a second: %.1f%n",
                Spread.of(days),
                Spread.of(lengths),
                commands * 1e9 / taken.toNanos()));
        thinking.forEach((bot, nanos) -> text.append(
                String.format(Locale.ROOT, "Mean time to choose, %s: %.2f ms%n", bot, nanos.getAverage() / 1e6)));
        return text.toString();
    }

    /** The seats' wins and the days alone, as the rest of a sentence and a few lines. For one match at least. */
    public synchronized String fairness() {
        StringBuilder text = new StringBuilder(
                "in " + lengths.size() + " matches between bots (brackets hold 95% confidence intervals):\n");
        bySeat.forEach((seat, rate) -> text.append("  Wins of %-9s%s\n".formatted(seat, rate)));
        return text + "  Days by mail, if each comes once a day: " + Spread.of(days) + "\n";
    }

    private Map<String, Rate> shares(Map<String, Integer> counts) {
        Map<String, Rate> shares = new TreeMap<>();
        counts.forEach((key, count) -> shares.put(key, new Rate(count, lengths.size())));
        return shares;
    }

    private static void section(StringBuilder text, String title, Map<String, Rate> rates) {
        if (!rates.isEmpty()) {
            text.append('\n').append(title).append('\n');
            rates.forEach((key, rate) -> text.append("  %-36s%s\n".formatted(rate, key)));
        }
    }
}
