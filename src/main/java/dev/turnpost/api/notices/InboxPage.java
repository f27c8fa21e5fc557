package dev.turnpost.api.notices;

import static java.util.Objects.requireNonNull;

import dev.turnpost.api.http.Paging;
import dev.turnpost.api.parts.Parts;
import dev.turnpost.lobby.InboxItem;
import dev.turnpost.lobby.MatchTitle;
import dev.turnpost.rules.Lists;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A page of the matches that wait for the caller.")
public record InboxPage(List<WaitingMatch> items, @Nullable String next) {

    static InboxPage of(Paging.Page<InboxItem> page) {
        Map<String, MatchTitle> titles = MatchTitle.byMatchId(Lists.map(page.items(), item -> item.matchId));
        return new InboxPage(
                Lists.map(
                        page.items(),
                        item -> new WaitingMatch(
                                item.matchId,
                                item.game,
                                requireNonNull(titles.get(item.matchId)).title,
                                item.version,
                                item.since,
                                item.deadline,
                                null,
                                Parts.NONE)),
                page.next());
    }
}
