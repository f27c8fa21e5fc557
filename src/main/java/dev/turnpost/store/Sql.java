package dev.turnpost.store;

import static java.util.stream.Collectors.joining;

import dev.turnpost.match.MatchId;
import java.util.List;

/** A statement and its parameters. Table names are constants of the code; values are always parameters. */
public record Sql(String text, List<Object> parameters) {
    public static Sql of(String text, Object... parameters) {
        return new Sql(text, List.of(parameters));
    }

    /** Each row is an object whose properties are the table's columns. */
    public static Sql insert(String table, List<?> rows) {
        return of(
                "insert into " + table + " select * from jsonb_populate_recordset(null::" + table + ", ?::jsonb)",
                StoredJson.write(rows));
    }

    /** Makes these the match's only rows in the table. */
    public static Sql replace(String table, MatchId match, List<?> rows) {
        return all(List.of(of("delete from " + table + " where match_id = ?", match.value()), insert(table, rows)));
    }

    /** The driver sends such a list in one message, and PostgreSQL runs it as one transaction. */
    public static Sql all(List<Sql> statements) {
        return new Sql(
                statements.stream().map(Sql::text).collect(joining(";\n")),
                statements.stream().flatMap(sql -> sql.parameters.stream()).toList());
    }

    public Sql unlessPresent() {
        return followedBy("on conflict do nothing");
    }

    public Sql followedBy(String clause) {
        return new Sql(text + " " + clause, parameters);
    }
}
