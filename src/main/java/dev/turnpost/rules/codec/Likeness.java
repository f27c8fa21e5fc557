package dev.turnpost.rules.codec;

import static java.util.Objects.requireNonNull;

import dev.turnpost.rules.Lists;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a line that was meant as a command, however badly, from a greeting. In doubt it says that it was. */
public final class Likeness {
    private static final Pattern CELL = Pattern.compile("\\p{L}[0-9]{1,2}");
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,4}");
    private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{N}_-]+");

    /** From this length on, a word may be two slips away from a name, and is no accident even with no values. */
    private static final int LONG_NAME = 6;

    private final Map<String, Boolean> needsValues = new HashMap<>();
    private final Set<String> values = new HashSet<>();

    /** {@code others} are names that people may send although they are no commands of this type. */
    public Likeness(Class<?> commandType, List<String> others) {
        UnionShape commands = (UnionShape) Shapes.of(commandType);
        others.forEach(name -> needsValues.put(name, false));
        for (String name : commands.names()) {
            List<Field> fields = commands.named(name).orElseThrow().fields();
            needsValues.put(name, fields.stream().anyMatch(field -> field.presence() == Field.Presence.REQUIRED));
            fields.forEach(field -> values.addAll(field.shape().names()));
        }
    }

    public boolean resemblesCommand(String line) {
        List<String> words = GAP.splitAsStream(line)
                .filter(word -> !word.isEmpty())
                .map(Spelling::plain)
                .flatMap(this::parts)
                .toList();
        return !words.isEmpty() && (opensLikeOne(words) || isValues(words) || holdsOne(words));
    }

    /** Takes "e2-e3" and "e2e3" apart. */
    private Stream<String> parts(String word) {
        return word.matches("(\\p{L}[0-9]{1,2}-?){2,3}")
                ? CELL.matcher(word).results().map(MatchResult::group)
                : Stream.of(word);
    }

    private boolean opensLikeOne(List<String> words) {
        for (int count = 1; count <= Math.min(2, words.size()); count++) {
            String typed = String.join("-", words.subList(0, count));
            List<String> rest = words.subList(count, words.size());
            boolean hasValue = rest.stream().anyMatch(this::isValue);
            for (String name : needsValues.keySet()) {
                boolean whole =
                        rest.isEmpty() && (name.length() >= LONG_NAME || !requireNonNull(needsValues.get(name)));
                if (typed.equals(name)
                        || (isNear(typed, name) && (hasValue || whole))
                        || (hasValue && begins(typed, name))
                        || (rest.isEmpty() && name.startsWith(typed + "-"))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Such as "e2 e3", or values after one word of any kind. Numbers alone could be anything. */
    private boolean isValues(List<String> words) {
        List<String> tail = words.size() == 1 ? words : Lists.withoutFirst(words);
        return tail.stream().allMatch(this::isValue)
                && words.stream()
                        .anyMatch(word -> isValue(word) && !NUMBER.matcher(word).matches());
    }

    /** Such as "I will move e2 e3". */
    private boolean holdsOne(List<String> words) {
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            String next = i + 1 < words.size() ? words.get(i + 1) : "";
            boolean named = needsValues.containsKey(word) && (word.contains("-") || isValue(next));
            if (named
                    || needsValues.containsKey(word + "-" + next)
                    || (CELL.matcher(word).matches() && CELL.matcher(next).matches())) {
                return true;
            }
        }
        return false;
    }

    private boolean isValue(String word) {
        return CELL.matcher(word).matches() || NUMBER.matcher(word).matches() || values.contains(word);
    }

    private static boolean begins(String typed, String name) {
        return typed.length() >= 3 && name.startsWith(typed);
    }

    private static boolean isNear(String typed, String name) {
        if (Math.abs(typed.length() - name.length()) > 2) {
            return false;
        }
        int distance = Spelling.distance(typed, name);
        return distance <= (name.length() >= LONG_NAME ? 2 : 1)
                || (distance == 2 && letters(typed).equals(letters(name)));
    }

    private static List<Integer> letters(String word) {
        return word.chars().sorted().boxed().toList();
    }
}
