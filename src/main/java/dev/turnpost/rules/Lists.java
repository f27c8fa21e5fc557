package dev.turnpost.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Changed copies of immutable lists. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(List<T> list, T item) {
        return concat(list, List.of(item));
    }

    public static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return List.copyOf(both);
    }

    /** Without the first item that equals this one. */
    public static <T> List<T> minus(List<T> list, T item) {
        return minusEach(list, List.of(item));
    }

    /** Takes out one copy for each of the items. */
    public static <T> List<T> minusEach(List<T> list, List<T> items) {
        List<T> rest = new ArrayList<>(list);
        items.forEach(rest::remove);
        return List.copyOf(rest);
    }

    public static <T> List<T> changed(List<T> list, int index, UnaryOperator<T> change) {
        List<T> copy = new ArrayList<>(list);
        copy.set(index, change.apply(list.get(index)));
        return List.copyOf(copy);
    }

    public static <T> List<T> withoutFirst(List<T> list) {
        return list.isEmpty() ? list : List.copyOf(list.subList(1, list.size()));
    }

    public static <T extends Comparable<? super T>> List<T> sorted(List<T> list) {
        return list.stream().sorted().toList();
    }

    public static <T> List<T> distinct(List<T> list) {
        return list.stream().distinct().toList();
    }
}
