package dev.turnpost.match.view;

import static java.util.stream.Collectors.joining;

import dev.turnpost.match.PlayerId;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Codec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts names into sentences. The rules know seats and ids alone, and write "Seat 1 builds a drying-shed". */
public final class Wording {
    private static final Pattern SEATS =
            Pattern.compile("\\b(?:([Ss])eat (\\d{1,2})|([Ss])eats (\\d{1,2}(?:(?:, | and )\\d{1,2})+))\\b");
    private static final Pattern BETWEEN_SEATS = Pattern.compile(", | and ");
    private static final Map<Class<?>, Pattern> THINGS = new ConcurrentHashMap<>();

    private final Pattern things;
    private final List<Chair> chairs;
    private final Map<PlayerId, String> names;

    public Wording(Game<?, ?, ?> game, List<Chair> chairs, Map<PlayerId, String> names) {
        this(THINGS.computeIfAbsent(game.eventType(), Wording::hyphenatedValues), chairs, names);
    }

    /** For a list, which shows a match even if its game is gone. */
    public static Wording of(Optional<Game<?, ?, ?>> game, List<Chair> chairs, Map<PlayerId, String> names) {
        return game.map(it -> new Wording(it, chairs, names))
                .orElseGet(() -> new Wording(Pattern.compile("(?!)"), chairs, names));
    }

    private Wording(Pattern things, List<Chair> chairs, Map<PlayerId, String> names) {
        this.things = things;
        this.chairs = chairs;
        this.names = names;
    }

    private static Pattern hyphenatedValues(Class<?> eventType) {
        return Pattern.compile(Codec.of(eventType).values().stream()
                .filter(value -> value.contains("-"))
                .map(Pattern::quote)
                .collect(joining("|", "(?i)(?<![\\w-])(?:(?!)|", ")(?![\\w-])"))
                .replace("|)", ")"));
    }

    /** For a sentence of the server's own, which holds no user's text. */
    public String of(String sentence) {
        return withPeople(
                !sentence.contains("-")
                        ? sentence
                        : things.matcher(sentence)
                                .replaceAll(id -> Words.capitalised(id.group())
                                        .replaceAll("(?<=\\d)-(?=\\d)", "–")
                                        .replace('-', ' ')));
    }

    /** For a sentence that may quote what must be typed. */
    public String withPeople(String sentence) {
        // "Seat" or "seat". Most sentences have neither, and the pattern is slow.
        return !sentence.contains("eat")
                ? sentence
                : SEATS.matcher(sentence).replaceAll(found -> {
                    boolean one = found.group(1) != null;
                    boolean opens = found.group(one ? 1 : 3).equals("S");
                    List<String> named = new ArrayList<>();
                    for (String number : BETWEEN_SEATS.split(found.group(one ? 2 : 4), -1)) {
                        named.add(name(Integer.parseInt(number), opens && named.isEmpty()));
                    }
                    return Matcher.quoteReplacement(Words.listed(named));
                });
    }

    /** With the names of those who had the seats at that version, before any later substitute. */
    public Wording at(int version) {
        return new Wording(things, Lists.map(chairs, chair -> chair.at(version)), names);
    }

    public String name(Seat seat) {
        return name(seat.number(), false);
    }

    /** A player's name keeps its own letter case. */
    private String name(int seat, boolean opensSentence) {
        Chair chair = seat >= 1 && seat <= chairs.size() ? chairs.get(seat - 1) : Chair.OPEN;
        Optional<String> named = chair.player().map(names::get);
        if (named.isPresent()) {
            return named.get();
        }
        boolean oneBot = Lists.filter(
                                chairs,
                                each -> each.bot().isPresent() && each.player().isEmpty())
                        .size()
                == 1;
        String nameless = chair.player().isPresent()
                ? "a former player"
                : chair.bot().isEmpty() ? "seat " + seat : oneBot ? "the bot" : "bot " + seat;
        return opensSentence ? Words.capitalised(nameless) : nameless;
    }

    public SeenEntry of(SeenEntry entry) {
        // Seats are given up and renumbered before the start, so who joined is told by their id.
        Wording then = at(entry.version());
        UnaryOperator<String> wording = sentence -> entry.joiner()
                .map(player -> sentence.replaceFirst(
                        "^Seat \\d+", Matcher.quoteReplacement(names.getOrDefault(player, "A player"))))
                .orElseGet(() -> then.of(sentence));
        return new SeenEntry(
                entry.version(),
                entry.at(),
                entry.seat(),
                entry.by(),
                entry.command(),
                Lists.map(entry.events(), event -> reworded(event, wording)),
                entry.joiner());
    }

    /** An event as {@link SeenEntry#json} gives it. */
    public Object event(Object json) {
        return reworded(json, this::of);
    }

    private static Object reworded(Object json, UnaryOperator<String> wording) {
        Map<Object, @Nullable Object> event = new LinkedHashMap<>((Map<?, ?>) json);
        event.put("text", wording.apply(String.valueOf(event.get("text"))));
        if (event.get("result") instanceof Map<?, ?> result && result.get("reason") instanceof String reason) {
            Map<Object, @Nullable Object> worded = new LinkedHashMap<>(result);
            worded.put("reason", wording.apply(reason));
            event.put("result", worded);
        }
        return event;
    }
}
