package dev.turnpost.db;

import static java.util.stream.Collectors.joining;

import dev.turnpost.match.MatchId;
import dev.turnpost.rules.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A statement and its parameters. Table names are constants of the code; values are always parameters.
 *
 * @param forShards what Citus is given in its place, if that differs
 */
public record Sql(String text, List<Object> parameters, Optional<Supplier<Sql>> forShards) {

    private static final String ANY_ID = "any(array(select jsonb_array_elements_text(?::jsonb)))";

    private static final ClassValue<String> OVERWRITING = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> row) {
            return StoredJson.columns(row).stream()
                    .filter(column -> !column.equals("match_id"))
                    .map(column -> column + " = excluded." + column)
                    .collect(joining(", ", "on conflict (match_id) do update set ", ""));
        }
    };

    private Sql(String text, List<Object> parameters) {
        this(text, parameters, Optional.empty());
    }

    public static Sql of(String text, Object... parameters) {
        return new Sql(text, List.of(parameters));
    }

    /** Each row is an object whose properties are the table's columns. */
    public static Sql insert(String table, List<?> rows) {
        return of(
                "insert into " + table + " select * from jsonb_populate_recordset(null::" + table + ", ?::jsonb)",
                Many.Json.of(rows));
    }

    /**
     * Like {@link #insert}, for one row or more of a table whose key settles races, and whose {@code json} keeps the very text. Citus
     * gets the rows one by one, since it reports a taken key in a list of rows under another code.
     */
    public static Sql append(String table, List<?> rows) {
        return withRows(
                        "insert into " + table + " select * from json_populate_recordset(null::" + table + ", ?::json)",
                        rows)
                .orOnShards(() -> listing(Lists.map(
                        rows,
                        row -> of(
                                "insert into " + table + " values ((json_populate_record(null::" + table
                                        + ", ?::json)).*)",
                                StoredJson.write(row)))));
    }

    /** Citus cannot look into {@link Many}, and so needs a form that names the one match, to pick its shard by. */
    public Sql orOnShards(Supplier<Sql> routable) {
        return new Sql(text, parameters, Optional.of(routable));
    }

    Sql onShards() {
        return forShards.map(routable -> routable.get().onShards()).orElse(this);
    }

    /** For a statement whose one parameter is these rows, as a JSON array. It can be merged with others of the same text. */
    public static Sql withRows(String text, List<?> rows) {
        return of(text, Many.Json.of(rows));
    }

    /** Like {@link #withRows}, for one row or more of what every turn writes. Each of their columns has a placeholder, for an array. */
    public static Sql withColumns(String text, List<List<?>> rows) {
        return of(text, Many.Columns.of(rows));
    }

    /** For a table with one row to a match. Unlike {@link #replace}, it leaves alone the indexes of what is unchanged. */
    public static Sql upsert(String table, Object row) {
        return insert(table, List.of(row)).followedBy(OVERWRITING.get(row.getClass()));
    }

    public static Sql delete(String table, MatchId match) {
        return of("delete from " + table + " where match_id = " + ANY_ID, Many.Json.of(List.of(match.value())))
                .orOnShards(() -> of("delete from " + table + " where match_id = ?", match.value()));
    }

    /** Makes these the match's only rows in the table. */
    public static Sql replace(String table, MatchId match, List<?> rows) {
        return all(List.of(delete(table, match), insert(table, rows)));
    }

    /** The driver sends such a list in one message, and PostgreSQL runs it as one transaction. */
    public static Sql all(List<Sql> statements) {
        return listing(statements).orOnShards(() -> listing(Lists.map(statements, Sql::onShards)));
    }

    private static Sql listing(List<Sql> statements) {
        return new Sql(String.join(";\n", Lists.map(statements, Sql::text)), parametersOf(statements));
    }

    private static List<Object> parametersOf(List<Sql> statements) {
        List<Object> parameters = new ArrayList<>();
        statements.forEach(sql -> parameters.addAll(sql.parameters));
        return parameters;
    }

    /** Like {@link #all}, but those with the same text become one, in the place of the first. They must {@link #canMerge}. */
    public static Sql merged(List<Sql> statements) {
        Map<String, List<Sql>> alike = new LinkedHashMap<>();
        statements.forEach(sql ->
                alike.computeIfAbsent(sql.text, first -> new ArrayList<>()).add(sql));
        return all(Lists.map(List.copyOf(alike.values()), Sql::joined));
    }

    private static Sql joined(List<Sql> alike) {
        if (alike.size() == 1) {
            return alike.get(0);
        }
        List<Object> parameters = new ArrayList<>();
        for (int i = 0; i < alike.get(0).parameters.size(); i++) {
            int place = i;
            List<Many> parts = Lists.map(alike, sql -> (Many) sql.parameters.get(place));
            parameters.add(parts.get(0).joining(parts));
        }
        return new Sql(alike.get(0).text, parameters);
    }

    public static boolean canMerge(List<Sql> statements) {
        return Lists.first(parametersOf(statements), it -> !(it instanceof Many))
                .isEmpty();
    }

    public Sql unlessPresent() {
        return followedBy("on conflict do nothing");
    }

    public Sql followedBy(String clause, Object... more) {
        return new Sql(
                text + " " + clause,
                Lists.concat(parameters, List.of(more)),
                forShards.map(routable -> () -> routable.get().followedBy(clause, more)));
    }
}
