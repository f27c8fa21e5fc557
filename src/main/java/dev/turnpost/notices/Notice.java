package dev.turnpost.notices;

import dev.turnpost.match.MatchId;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Doc;
import java.util.Optional;
import java.util.UUID;

/**
 * One item of a player's feed.
 *
 * @param number its place in the feed
 * @param current false once the turn that it is about is over
 * @param text holds what users wrote
 */
public record Notice(
        long number, UUID id, NoticeType type, MatchId match, int version, boolean current, String text, String url) {
    @Doc("Something that a player is told. It may arrive twice, with the same id.")
    public record Sent(
            UUID id,
            NoticeType type,
            @Doc("The match's id.") Optional<String> match,
            @Doc("The tournament's id.") Optional<String> tournament,
            int version,
            @Doc("It holds what players wrote.") String text,
            String url) {}

    /** As streams and webhooks carry it. */
    public Object json() {
        Optional<String> subject = Optional.of(match.value());
        return Codec.json(new Sent(
                id,
                type,
                subject.filter(it -> type.isOfAMatch()),
                subject.filter(it -> !type.isOfAMatch()),
                version,
                text,
                url));
    }
}
