package dev.turnpost.rules.simple;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Notation;
import dev.turnpost.rules.grid.Grid;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts any record of a game into words, for the games that have none of their own. */
record PlainWords(Function<Seat, String> naming) {
    static final PlainWords OF_SEATS = new PlainWords(seat -> "seat " + seat);

    /** A record's component and its value. */
    record Part(RecordComponent field, @Nullable Object value) {
        String label() {
            return field.getName().replaceAll("(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
        }
    }

    static List<Part> parts(Object record) {
        List<Part> parts = new ArrayList<>();
        for (RecordComponent field : record.getClass().getRecordComponents()) {
            try {
                Method accessor = field.getAccessor();
                accessor.setAccessible(true);
                parts.add(new Part(field, accessor.invoke(record)));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        return parts;
    }

    /** A field that is empty, as a redacted one is, is left out. */
    String sentence(Object event) {
        String type = Words.capitalised(Notation.types(List.of(event)).get(0).replace('-', ' '));
        String fields = fields(event);
        return type + (fields.isEmpty() ? "" : ": " + fields) + ".";
    }

    /** A line for each field of a state but its grids, which are drawn. */
    List<String> lines(Object state) {
        return parts(state).stream()
                .filter(part -> !(part.value instanceof Grid))
                .flatMap(part -> {
                    String label = Words.capitalised(part.label());
                    return part.field.isAnnotationPresent(BySeat.class)
                            ? bySeat(part).stream().map(item -> label + " of " + item)
                            : Stream.of(label + ": " + of(part.value));
                })
                .toList();
    }

    private List<String> bySeat(Part part) {
        List<?> items = (List<?>) requireNonNull(part.value);
        return Lists.map(Seat.all(items.size()), seat -> naming.apply(seat) + ": " + of(items.get(seat.index())));
    }

    private String fields(Object record) {
        return parts(record).stream()
                .filter(part -> part.value != null && !part.value.equals(Optional.empty()))
                .map(part -> part.field.isAnnotationPresent(BySeat.class)
                        ? part.label() + " (" + String.join("; ", bySeat(part)) + ")"
                        : part.label().equals("seat") ? of(part.value) : part.label() + " " + of(part.value))
                .collect(joining(", "));
    }

    private String of(@Nullable Object value) {
        if (value instanceof Optional<?> optional) {
            return of(optional.orElse(null));
        }
        if (value instanceof List<?> list) {
            return list.isEmpty()
                    ? "none"
                    : list.stream().map(item -> inList(of(item))).collect(joining(", "));
        }
        if (value instanceof Seat seat) {
            return naming.apply(seat);
        }
        if (value instanceof Boolean flag) {
            return flag ? "yes" : "no";
        }
        if (value == null) {
            return "–";
        }
        Object json = value instanceof Record || value instanceof Enum ? Codec.json(value) : value;
        return json instanceof Map ? fields(value) : json instanceof List ? of(json) : json.toString();
    }

    private static String inList(String item) {
        return item.contains(",") ? "(" + item + ")" : item;
    }
}
