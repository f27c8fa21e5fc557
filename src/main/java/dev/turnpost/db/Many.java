package dev.turnpost.db;

import dev.turnpost.rules.Lists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of many rows, which can be joined to the same one of another statement. Its rows are written at once, to spare
 * the one thread that joins them.
 */
public sealed interface Many {
    /** What the driver is given, for one placeholder each. */
    List<Object> values();

    /** The rows of all these, which are of this one's kind. */
    Many joining(List<Many> all);

    /** An array of JSON, without its brackets. */
    record Json(String items) implements Many {
        public static Json of(List<?> items) {
            String array = StoredJson.write(items);
            return new Json(array.substring(1, array.length() - 1));
        }

        @Override
        public List<Object> values() {
            return List.of("[" + items + "]");
        }

        @Override
        public Many joining(List<Many> all) {
            return new Json(String.join(
                    ",", Lists.filter(Lists.map(all, each -> ((Json) each).items), it -> !it.isEmpty())));
        }
    }

    /** An array for each column, which PostgreSQL reads faster than JSON. It is of {@code bytea} where every row has bytes, and otherwise of text. */
    record Columns(List<@Nullable Object[]> rows) implements Many {
        static Columns of(List<List<?>> rows) {
            return new Columns(Lists.map(rows, row -> {
                @Nullable Object[] written = new Object[row.size()];
                for (int place = 0; place < written.length; place++) {
                    Object value = row.get(place);
                    written[place] = value == null || value instanceof byte[] ? value : text(value);
                }
                return written;
            }));
        }

        /** A list, of numbers or times, is written as an array of them. */
        private static String text(@Nullable Object value) {
            if (value instanceof String text) {
                return text;
            }
            if (value instanceof Instant time) {
                return IsoTime.of(time);
            }
            if (value instanceof List<?> list) {
                StringJoiner array = new StringJoiner(",", "{", "}");
                list.forEach(item -> array.add(text(item)));
                return array.toString();
            }
            return String.valueOf(value);
        }

        @Override
        public List<Object> values() {
            List<Object> columns = new ArrayList<>();
            for (int place = 0; place < rows.get(0).length; place++) {
                @Nullable
                Object[] column =
                        rows.get(0)[place] instanceof byte[] ? new byte[rows.size()][] : new String[rows.size()];
                for (int row = 0; row < column.length; row++) {
                    column[row] = rows.get(row)[place];
                }
                columns.add(column);
            }
            return columns;
        }

        @Override
        public Many joining(List<Many> all) {
            List<@Nullable Object[]> joined = new ArrayList<>(all.size());
            all.forEach(each -> ((Columns) each).rows.forEach(joined::add));
            return new Columns(joined);
        }
    }
}
