package dev.turnpost;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.rules.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules of the layout that bytecode does not show. */
class SourceTreeTest {
    private static final Path ROOT = Path.of("src/main/java/dev/turnpost");

    private static final Map<String, String> TABLES_BY_OWNER = Pattern.compile("(\\w+): (.*)")
            .matcher("""
            journal: aggregate_entries entries cut_entries snapshots receipts
            players: players tokens signing_key player_blocks sign_up_invitations device_requests
                    updates: followed_matches match_updates
                    endings: endings
                    guests: guest_seats guest_refusals
                    moderation: player_reports operator_acts
            lobby: lobby lobby_seats inbox match_titles
            ratings: results ratings rating_strikes
            scores: scores
                    tournaments: tournament_titles tournament_listings tournament_members tournament_jobs tournament_starts
            botplay: bot_turns
            reviews: match_reviews
            clocks: alarms vacations vacation_jobs heartbeat outages game_absences
                    gamejars: game_faults
            plans: plans
            chat: messages notes
            notices: outbox notice_counters notices deliveries
            webhooks: webhooks
            mail: mail_requests""")
            .results()
            .collect(Collectors.toMap(line -> line.group(1), line -> line.group(2)));

    /** Any feature may read these. */
    private static final List<String> SHARED =
            List.of("players", "player_blocks", "lobby", "lobby_seats", "inbox", "match_titles");

    private static final String WRITING =
            "(?:insert into|update|delete from|Sql\\.(?:insert|upsert|replace|delete)\\(|TABLE =|@Table\\(name =)\\s*\"?(\\w+)";
    private static final String READING = "(?:from|join) (\\w+)";

    private static Map<Path, String> files(Path folder) throws IOException {
        var texts = new TreeMap<Path, String>();
        try (var files = Files.walk(folder)) {
            for (var file : files.filter(Files::isRegularFile).toList()) {

                texts.put(folder.relativize(file), Files.readString(file));
            }
        }
        return texts;
    }

    private static Stream<String> found(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1));
    }

    @Test
    void eachTableIsOneFeaturesOwn() throws IOException {
        var owners = new HashMap<String, String>();
        TABLES_BY_OWNER.forEach(
                (owner, tables) -> Stream.of(tables.split(" ", -1)).forEach(table -> owners.put(table, owner)));
        var trespasses = new TreeSet<String>();
        files(ROOT).forEach((file, source) -> {
            var code = source.replaceAll("(?s)/\\*.*?\\*/|//[^\n]*", "");
            Predicate<String> foreign = table -> owners.containsKey(table) && !file.startsWith(owners.get(table));
            found(WRITING, code).filter(foreign).forEach(table -> trespasses.add(file + " writes " + table));
            found(READING, code)
                    .filter(foreign)
                    .filter(table -> !SHARED.contains(table))
                    .forEach(table -> trespasses.add(file + " reads " + table));
        });

        assertThat(files(Path.of("db/migration")).values().stream()
                        .flatMap(sql -> found("create table (\\w+)", sql))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(owners.keySet());
        assertThat(trespasses).containsExactly("db/Backup.java reads entries");
    }

    @Test
    void jobsAreClaimedInOnePlace() throws IOException {
        assertThat(files(ROOT).entrySet())
                .filteredOn(file -> file.getValue().contains("skip locked"))
                .map(file -> file.getKey().toString())
                .containsExactly("db/JobQueue.java");
    }

    @Test
    void noPackageHasMuchMoreThanThirtyFiles() throws IOException {
        var sizes = files(ROOT).keySet().stream()
                .collect(Collectors.groupingBy(file -> String.valueOf(file.getParent()), Collectors.counting()));

        assertThat(sizes)
                .isNotEmpty()
                .allSatisfy((folder, size) -> assertThat(size).as(folder).isLessThanOrEqualTo(32));
    }

    @Test
    void noCodeOutsideGamesNamesAGame() throws IOException {
        var ids = Catalogue.installed().ids();
        files(Path.of("src/main")).forEach((file, text) -> {
            if (!file.toString().contains("/games/") || file.toString().contains("/api/")) {
                assertThat(text).as(file.toString()).doesNotContain(ids);
            }
        });
    }
}
