package dev.turnpost.api;

import dev.turnpost.db.Database;
import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.notices.Links;
import dev.turnpost.play.MatchReader;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Words;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** The Open Graph tags by which a chat shows a link to a public match with its title and its board. */
@Singleton
final class LinkPreviews {
    private final MatchReader matchReader;
    private final MatchTitles titles;
    private final Links links;

    LinkPreviews(MatchReader matchReader, MatchTitles titles, Links links) {
        this.matchReader = matchReader;
        this.titles = titles;
        this.links = links;
    }

    /** The page as it is, if the match is not public or cannot be read just now. Its script will say why. */
    String added(String page, MatchId id) {
        try {
            return added(page, matchReader.match(id, Optional.empty(), Optional.empty()));
        } catch (RuntimeException failure) {
            if (failure instanceof Refusal || Database.isOutage(failure)) {
                return page;
            }
            throw failure;
        }
    }

    private String added(String page, SeenMatch match) {
        MatchTitles.Naming naming = titles.of(match);
        String players = Words.listed(Lists.map(match.chairs(), chair -> chair.spokenHolder(naming.names())));
        Document document = Jsoup.parse(page);
        document.title(naming.title() + " · Turnpost");
        BiConsumer<String, String> tag = (name, content) ->
                document.head().appendElement("meta").attr("property", name).attr("content", content);
        tag.accept("og:type", "website");
        tag.accept("og:site_name", "Turnpost");
        tag.accept("og:url", links.match(match.id()));
        tag.accept("og:title", naming.title());
        tag.accept(
                "og:description",
                match.game().title() + ": " + players + ". "
                        + match.wording(naming.names()).of(match.situation()));
        // With its version in it, the address names one picture for good, which chats keep.
        tag.accept(
                "og:image",
                links.to(TurnpostApi.ROOT + "/matches/" + match.id() + "/board.png?layout=wide&at=" + match.version()));
        tag.accept("og:image:alt", "The board of " + match.game().title());
        document.head().appendElement("meta").attr("name", "twitter:card").attr("content", "summary_large_image");
        return document.outerHtml();
    }
}
