package dev.turnpost.mail.replies;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.turnpost.limits.LimitSettings;
import dev.turnpost.mail.MailSettings;
import dev.turnpost.mail.ReplyAddresses;
import dev.turnpost.mail.letters.Letter;
import dev.turnpost.mail.letters.MatchLetters;
import dev.turnpost.mail.reading.IncomingMail;
import dev.turnpost.mail.reading.MailText;
import dev.turnpost.mail.reading.Tags;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.notices.Feed;
import dev.turnpost.notices.Links;
import dev.turnpost.notices.Notice;
import dev.turnpost.notices.NoticeType;
import dev.turnpost.players.Accounts;
import dev.turnpost.players.Player;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Shows a newcomer play by mail on a server that has none. Letters are written when they are asked for, and kept in memory alone.
 * Replies go through the same reader as real ones.
 */
@Singleton
public final class DemoInbox {
    private static final int MOST_LETTERS = 30;

    private final boolean on;
    private final Feed feed;
    private final MatchLetters letters;
    private final MatchReplies replies;
    private final ReplyAddresses addresses;
    private final Accounts accounts;
    private final Cache<PlayerId, Box> boxes = Caffeine.newBuilder()
            .maximumSize(50)
            .expireAfterAccess(Duration.ofHours(6))
            .build();

    public record Kept(UUID id, Letter letter) {}

    private static final class Box {
        final Deque<Kept> newestFirst = new ArrayDeque<>();
        long noticesRead = -1;

        void add(Letter letter) {
            newestFirst.addFirst(new Kept(UUID.randomUUID(), letter));
            if (newestFirst.size() > MOST_LETTERS) {
                newestFirst.removeLast();
            }
        }
    }

    DemoInbox(
            MailSettings mail,
            LimitSettings limits,
            Links links,
            Feed feed,
            MatchLetters letters,
            MatchReplies replies,
            ReplyAddresses addresses,
            Accounts accounts) {
        this.on = !mail.isOn() && limits.proxies() == 0 && links.isLoopbackAlone();
        this.feed = feed;
        this.letters = letters;
        this.replies = replies;
        this.addresses = addresses;
        this.accounts = accounts;
    }

    public boolean isOn() {
        return on;
    }

    /** The newest first. */
    public synchronized List<Kept> letters(PlayerId player) {
        Box box = boxes.get(player, first -> new Box());
        feed.listen(player);
        long last = feed.last(player);
        List<Notice> fresh = feed.after(player, Math.max(box.noticesRead, last - MOST_LETTERS), MOST_LETTERS);
        if (box.noticesRead < 0) {
            fresh = Stream.concat(
                            fresh.stream().filter(notice -> notice.type() != NoticeType.YOUR_TURN),
                            feed.owed(player, last).stream().limit(MOST_LETTERS))
                    .toList();
        }
        Player reader = accounts.profile(player);
        for (Notice notice : fresh) {
            box.noticesRead = Math.max(box.noticesRead, notice.number());
            try {
                if (notice.current()
                        && box.newestFirst.stream()
                                .noneMatch(kept -> kept.letter.prompted().equals(Optional.of(notice.id())))) {
                    box.add(letters.notice(reader, notice));
                }
            } catch (Refusal hidden) {
                // They have left a private match since.
            }
        }
        box.noticesRead = Math.max(box.noticesRead, last);
        return List.copyOf(box.newestFirst);
    }

    public synchronized Letter letter(PlayerId player, String id) {
        return boxes.get(player, first -> new Box()).newestFirst.stream()
                .filter(kept -> kept.id.toString().equals(id))
                .map(Kept::letter)
                .findAny()
                .orElseThrow(() -> new Refusal(ErrorCode.NOT_FOUND, "That letter is no longer kept."));
    }

    public synchronized void reply(PlayerId player, String letterId, String text) {
        Tags.OfMatch tag = letter(player, letterId).tag().stream()
                .flatMap(it -> Tags.ofMatches("+" + it).stream())
                .findAny()
                .orElseThrow(DemoInbox::unanswerable);
        ReplyAddresses.Owner owner = addresses.owner(tag).orElseThrow(DemoInbox::unanswerable);
        IncomingMail mail = new IncomingMail(
                UUID.randomUUID().toString(),
                Optional.empty(),
                List.of(),
                List.of(),
                false,
                false,
                Optional.empty(),
                "",
                MailText.tidied(text));
        boxes.get(player, first -> new Box())
                .add(letters.answer(
                        owner.player(), replies.receive(mail, tag, owner).outcome()));
    }

    private static Refusal unanswerable() {
        return new Refusal(ErrorCode.STALE, "That letter can no longer be answered.");
    }
}
