package dev.turnpost.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Changed copies of immutable lists. Searches call these millions of times, and a stream costs several times more. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(List<T> list, T item) {
        return concat(list, List.of(item));
    }

    public static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
        if (first.isEmpty() || second.isEmpty()) {
            return List.copyOf(first.isEmpty() ? second : first);
        }
        Object[] both = first.toArray(new Object[first.size() + second.size()]);
        for (int i = 0; i < second.size(); i++) {
            both[first.size() + i] = second.get(i);
        }
        return of(both, both.length);
    }

    /** Without the first item that equals this one. */
    public static <T> List<T> minus(List<T> list, T item) {
        return minusEach(list, List.of(item));
    }

    /** Takes out one copy for each of the items. */
    public static <T> List<T> minusEach(List<T> list, List<T> items) {
        if (items.isEmpty()) {
            return List.copyOf(list);
        }
        Object[] rest = list.toArray();
        int size = rest.length;
        for (T item : items) {
            int at = 0;
            while (at < size && !item.equals(rest[at])) {
                at++;
            }
            if (at < size) {
                System.arraycopy(rest, at + 1, rest, at, --size - at);
            }
        }
        return of(rest, size);
    }

    public static <T> List<T> changed(List<T> list, int index, UnaryOperator<T> change) {
        Object[] copy = list.toArray();
        copy[index] = change.apply(list.get(index));
        return of(copy, copy.length);
    }

    public static <T, R> List<R> map(List<T> list, Function<? super T, ? extends R> change) {
        Object[] copy = new Object[list.size()];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = change.apply(list.get(i));
        }
        return of(copy, copy.length);
    }

    public static <T> List<T> filter(List<T> list, Predicate<? super T> test) {
        Object[] kept = new Object[list.size()];
        int size = 0;
        for (int i = 0; i < kept.length; i++) {
            T item = list.get(i);
            if (test.test(item)) {
                kept[size++] = item;
            }
        }
        return of(kept, size);
    }

    public static <T> Optional<T> first(List<T> list, Predicate<? super T> test) {
        for (int i = 0; i < list.size(); i++) {
            if (test.test(list.get(i))) {
                return Optional.of(list.get(i));
            }
        }
        return Optional.empty();
    }

    public static <T> List<T> withoutFirst(List<T> list) {
        return list.isEmpty() ? list : List.copyOf(list.subList(1, list.size()));
    }

    public static <T extends Comparable<? super T>> List<T> sorted(List<T> list) {
        Object[] copy = list.toArray();
        Arrays.sort(copy);
        return of(copy, copy.length);
    }

    /** For short lists. */
    public static <T> List<T> distinct(List<T> list) {
        List<T> firsts = new ArrayList<>(list.size());
        for (T item : list) {
            if (!firsts.contains(item)) {
                firsts.add(item);
            }
        }
        return Collections.unmodifiableList(firsts);
    }

    @SuppressWarnings("unchecked") // The callers fill the array with nothing but Ts.
    private static <T> List<T> of(Object[] items, int size) {
        return (List<T>)
                switch (size) {
                    case 0 -> List.of();
                    case 1 -> List.of(items[0]);
                    default -> List.of(size == items.length ? items : Arrays.copyOf(items, size));
                };
    }
}
