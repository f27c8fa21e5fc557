package dev.turnpost.notices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.turnpost.api.Client;
import dev.turnpost.api.Listener;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class UnreadNoticesTest {
    @Inject
    Database database;

    @Inject
    NoticeSweeper sweeper;

    private List<Integer> turnsToldTo(Client player) {
        await().until(() -> !database.hasRows(Sql.of("select from outbox")));
        return database.query(
                Sql.of(
                        "select turn from notices join players p on p.id = player_id where name = ? and turn is not null order by number",
                        player.name()),
                row -> row.getInt(1));
    }

    private void move(Client player, String match) {
        player.play(match, player.read(match + "/legal").getString("items[0].text"));
        turnsToldTo(player);
    }

    @Test
    void turnsAreFiledOnlyForThoseWhoListenAndGoOnceTheyAreOver() throws IOException {
        var ada = Client.player();
        var bo = Client.player();
        var match = ada.start("adjacent-lands", bo);
        assertThat(turnsToldTo(ada)).isEmpty();
        try (var stream = Listener.open(ada, "/me/stream?after=0")) {
            assertThat(stream.next().data().getString("type")).isEqualTo("your-turn");
        }

        List.of(ada, bo, ada, bo).forEach(player -> move(player, match));
        assertThat(turnsToldTo(ada)).containsExactly(5, 7);
        assertThat(turnsToldTo(bo)).isEmpty();

        database.write(Sql.all(sweeper.deleting(Instant.EPOCH)));
        assertThat(turnsToldTo(ada)).containsExactly(7);
    }

    @Test
    void aPlayerWhoseAddressAnotherNodeHasConfirmedIsToldOfTheNextTurn() {
        var ada = Client.player();
        var bo = Client.player();
        var match = ada.start("adjacent-lands", bo);
        List.of(ada, bo).forEach(player -> move(player, match));
        var command = ada.read(match + "/legal").getString("items[0].text");

        database.write(Sql.of("update players set confirmed = true where name = ?", bo.name()));
        ada.play(match, command);

        assertThat(turnsToldTo(bo)).containsExactly(6);
    }
}
