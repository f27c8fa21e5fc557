package dev.turnpost.db;

import dev.turnpost.rules.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A parameter that is an array, and that can be joined to the same one of another statement. Its items are written at once, to spare
 * the one thread that joins them.
 */
public sealed interface Many {
    /** What the driver is given. */
    Object value();

    /** The items of all these, which are of this one's kind. */
    Many joining(List<Many> all);

    /** An array of JSON, without its brackets. */
    record Json(String items) implements Many {
        public static Json of(List<?> items) {
            String array = StoredJson.write(items);
            return new Json(array.substring(1, array.length() - 1));
        }

        @Override
        public Object value() {
            return "[" + items + "]";
        }

        @Override
        public Many joining(List<Many> all) {
            return new Json(String.join(
                    ",", Lists.filter(Lists.map(all, each -> ((Json) each).items), it -> !it.isEmpty())));
        }
    }

    /** An array of text, which PostgreSQL reads faster than JSON. */
    record Column(List<@Nullable String> texts) implements Many {
        /** A value that is a list, of numbers or times, is written as an array of them. */
        static Column of(List<List<?>> rows, int place) {
            List<@Nullable String> texts = new ArrayList<>(rows.size());
            for (List<?> row : rows) {
                Object value = row.get(place);
                texts.add(
                        value instanceof List<?> list
                                ? list.toString().replace('[', '{').replace(']', '}')
                                : value == null ? null : value.toString());
            }
            return new Column(texts);
        }

        @Override
        public Object value() {
            return texts.toArray(new String[0]);
        }

        @Override
        public Many joining(List<Many> all) {
            List<@Nullable String> joined = new ArrayList<>(all.size());
            all.forEach(each -> joined.addAll(((Column) each).texts));
            return new Column(joined);
        }
    }
}
