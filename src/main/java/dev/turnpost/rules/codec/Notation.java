package dev.turnpost.rules.codec;

import dev.turnpost.rules.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/**
 * The text form of commands: the type, then the values of the fields in order. Optional fields come last, and a list
 * takes all the words that are left.
 */
public final class Notation<C> {
    private static final Pattern LINE_BREAK = Pattern.compile("\\R");

    /** Commas, and every kind of space. */
    private static final String GAPS =
            " ,\t\n\u000B\f\r\u00A0\u1680\u180E\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u200B\u202F\u205F\u3000\uFEFF";

    private static final int MOST_WORDS_IN_A_NAME = 4;

    private final Class<C> type;
    private final UnionShape commands;

    /** One command as it was typed, and the line, from 1, that it stood on. */
    public record Phrase(int line, String text) {}

    private Notation(Class<C> type) {
        this.type = type;
        this.commands = (UnionShape) Shapes.of(type);
    }

    public static <C> Notation<C> of(Class<C> type) {
        return new Notation<>(type);
    }

    /** Cuts text into commands at line ends and semicolons, and drops comments and blanks. */
    public static List<Phrase> split(String text) {
        List<Phrase> phrases = new ArrayList<>();
        String[] lines = LINE_BREAK.split(text, -1);
        for (int i = 0; i < lines.length; i++) {
            for (String phrase : lines[i].split("#", 2)[0].split(";", -1)) {
                List<String> words = words(phrase);
                if (!words.isEmpty()) {
                    phrases.add(new Phrase(i + 1, String.join(" ", words)));
                }
            }
        }
        return phrases;
    }

    public static String print(Object command) {
        StringJoiner words = new StringJoiner(" ");
        for (Object value : Codec.fields(command).values()) {
            if (value instanceof List<?> list) {
                list.forEach(item -> words.add(String.valueOf(item)));
            } else if (value != null) {
                words.add(value.toString());
            }
        }
        return words.toString();
    }

    /** The first words of these commands, each once. */
    public static List<String> types(List<?> commands) {
        return commands.stream()
                .map(command -> Shapes.record(command.getClass()).name())
                .distinct()
                .toList();
    }

    /** Each command's form, such as {@code move from to [convert]}. */
    public List<String> usage() {
        return commands.names().stream()
                .map(name -> usage(commands.named(name).orElseThrow()))
                .toList();
    }

    /** Reads one command, or throws {@link Malformed}. */
    public C parse(String phrase) {
        Deque<String> words = new ArrayDeque<>(words(phrase));
        if (words.isEmpty()) {
            throw new Malformed("There is no command here.");
        }
        String name = takeName(words, commands.names());
        RecordShape command = commands.named(name)
                .orElseThrow(() -> new Malformed(Spelling.unknown("command", name, commands.names())));
        Map<String, Object> json = new LinkedHashMap<>();
        for (Field field : command.fields()) {
            if (field.shape() instanceof ListShape list) {
                List<Object> items = new ArrayList<>();
                while (!words.isEmpty()) {
                    items.add(takeValue(words, list.item()));
                }
                json.put(field.name(), items);
            } else if (!words.isEmpty()) {
                json.put(field.name(), takeValue(words, field.shape()));
            } else if (field.presence() == Field.Presence.REQUIRED) {
                throw new Malformed(field.name(), "A value is missing. The form is: " + usage(command));
            }
        }
        C parsed = type.cast(command.read(json));
        if (!words.isEmpty()) {
            throw new Malformed(
                    Words.quoted(words.getFirst()) + " is one value too many. The form is: " + usage(command));
        }
        return parsed;
    }

    private static List<String> words(String phrase) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer rest = new StringTokenizer(phrase, GAPS); rest.hasMoreTokens(); ) {
            words.add(rest.nextToken());
        }
        return words;
    }

    private static Object takeValue(Deque<String> words, Shape shape) {
        return shape.fromWord(takeName(words, shape.names()));
    }

    /** Takes the longest run of words that spells one of the names, and otherwise one word. */
    private static String takeName(Deque<String> words, List<String> names) {
        int count = names.isEmpty() ? 1 : Math.min(MOST_WORDS_IN_A_NAME, words.size());
        while (count > 1 && !names.contains(Spelling.plain(first(words, count)))) {
            count--;
        }
        String name = first(words, count);
        for (int i = 0; i < count; i++) {
            words.removeFirst();
        }
        return name;
    }

    private static String first(Deque<String> words, int count) {
        StringJoiner name = new StringJoiner("-");
        Iterator<String> each = words.iterator();
        for (int i = 0; i < count; i++) {
            name.add(each.next());
        }
        return name.toString();
    }

    private static String usage(RecordShape command) {
        StringJoiner usage = new StringJoiner(" ").add(command.name());
        for (Field field : command.fields()) {
            String word = field.shape() instanceof ListShape ? field.name() + "..." : field.name();
            usage.add(field.presence() == Field.Presence.REQUIRED ? word : "[" + word + "]");
        }
        return usage.toString();
    }
}
