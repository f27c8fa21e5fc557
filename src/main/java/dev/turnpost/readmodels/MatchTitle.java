package dev.turnpost.readmodels;

import dev.turnpost.match.MatchId;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.hibernate.annotations.Immutable;

/** Read beside the read models, but not one of them: titles are not in the log. */
@Entity
@Immutable
@Table(name = MatchTitle.TABLE)
public class MatchTitle extends PanacheEntityBase {
    public static final String TABLE = "match_titles";

    @Id
    public String matchId;

    public String title;

    public static MatchTitle of(MatchId match, String title) {
        MatchTitle row = new MatchTitle();
        row.matchId = match.value();
        row.title = title;
        return row;
    }

    public static Map<String, String> byMatchId(List<String> matchIds) {
        List<MatchTitle> rows = list("matchId in ?1", matchIds);
        return rows.stream().collect(Collectors.toMap(row -> row.matchId, row -> row.title));
    }
}
