package dev.turnpost.mail.letters;

import dev.turnpost.match.Refusal;
import dev.turnpost.notices.Deliveries;
import dev.turnpost.notices.Delivery;
import dev.turnpost.notices.Feed;
import dev.turnpost.notices.Links;
import dev.turnpost.notices.Notice;
import dev.turnpost.notices.NoticeType;
import dev.turnpost.players.MailChoice;
import dev.turnpost.players.MailCodes;
import dev.turnpost.players.Player;
import dev.turnpost.players.Signer;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Codec;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Makes up a delivery's mail at the moment of sending, unless it has been overtaken or is no longer wanted. */
@Singleton
final class Letters {
    private static final int MOST_NEWS = 200;
    private static final int MOST_BOARDS = 6;
    private static final int MOST_SUMMARIES = 50;

    private final MatchLetters matches;
    private final Feed feed;
    private final Deliveries deliveries;
    private final MailCodes codes;
    private final Links links;

    Letters(MatchLetters matches, Feed feed, Deliveries deliveries, MailCodes codes, Links links) {
        this.matches = matches;
        this.feed = feed;
        this.deliveries = deliveries;
        this.codes = codes;
        this.links = links;
    }

    /** The request to confirm is the only mail that an address gets before it is confirmed. */
    static Optional<String> address(Delivery delivery, Player reader) {
        return switch (delivery.kind()) {
            case RESET -> Optional.ofNullable(reader.resetEmail);
            case ADDRESS_CHANGED -> delivery.detail().map(Codec::text);
            default ->
                Optional.ofNullable(reader.email)
                        .filter(address -> reader.confirmed != (delivery.kind() == Delivery.Kind.CONFIRMATION));
        };
    }

    Optional<Letter> write(Delivery delivery, Player reader) {
        try {
            return switch (delivery.kind()) {
                case CONFIRMATION -> Optional.of(confirmation(reader));
                case RESET -> Optional.of(reset(reader));
                case ADDRESS_CHANGED ->
                    Optional.of(
                            addressChanged(reader, Codec.text(delivery.detail().orElseThrow())));
                case READY_MADE -> throw new IllegalArgumentException("It has no reader");
                case ANSWER, EMPTY_ANSWER ->
                    Optional.of(matches.answer(
                            reader,
                            Codec.of(ReplyOutcome.class).read(delivery.detail().orElseThrow())));
                case NOTICE ->
                    subscribed(
                            reader,
                            () -> feed.current(delivery.player(), delivery.notice())
                                    .filter(notice -> !deliveries.wasPrompted(delivery.player(), notice.id()))
                                    .map(notice -> matches.notice(reader, notice)));
                case DIGEST -> subscribed(reader, () -> digest(reader, delivery.notice()));
            };
        } catch (Refusal refusal) {
            // Any other refusal is of a private match that they have left since.
            boolean isAnswer = delivery.kind() == Delivery.Kind.ANSWER || delivery.kind() == Delivery.Kind.EMPTY_ANSWER;
            return isAnswer && refusal.isOfABrokenMatch()
                    ? Optional.of(new Letter("Your reply to Turnpost", "the match cannot be shown.")
                            .paragraph(refusal.detail()))
                    : Optional.empty();
        }
    }

    private Optional<Letter> subscribed(Player reader, Supplier<Optional<Letter>> letter) {
        String url = link("unsubscribe", Signer.Purpose.UNSUBSCRIBING, reader);
        return reader.mail == MailChoice.NONE || reader.bounced || reader.suspended != null
                ? Optional.empty()
                : letter.get().map(it -> it.unsubscribing("Stop these mails", url));
    }

    private Optional<Letter> digest(Player reader, long first) {
        List<Notice> owed = feed.owed(reader.playerId(), 0);
        List<Notice> news = Lists.filter(
                feed.after(reader.playerId(), first - 1, MOST_NEWS),
                notice -> notice.current() && notice.type() != NoticeType.YOUR_TURN);
        if (owed.isEmpty() && news.isEmpty()) {
            return Optional.empty();
        }
        Letter letter = new Letter(
                "Your matches today",
                owed.isEmpty()
                        ? "no match waits for you."
                        : owed.size() + (owed.size() == 1 ? " match waits" : " matches wait") + " for you.");
        letter.paragraph("Each match has its own link to answer by. A reply to this digest plays nothing.");
        letter.item(
                "News", news.stream().flatMap(notice -> notice.text().lines()).toList());
        for (int i = 0; i < Math.min(owed.size(), MOST_SUMMARIES); i++) {
            try {
                matches.summarise(letter, reader, owed.get(i).match(), i < MOST_BOARDS);
            } catch (Refusal broken) {
                letter.link(owed.get(i).text(), owed.get(i).url());
            }
        }
        owed.stream().skip(MOST_SUMMARIES).forEach(notice -> letter.link(notice.text(), notice.url()));
        return Optional.of(letter);
    }

    private Letter confirmation(Player reader) {
        return new Letter("Confirm your address for Turnpost", "is this your address?")
                .paragraph(
                        "The player " + reader.name
                                + " has asked for mail about their matches to be sent here. If that is you, confirm it within a week. If it is not, do nothing, and no such mail will come.")
                .link("Confirm this address", link("confirm", Signer.Purpose.CONFIRMATION, reader));
    }

    private Letter addressChanged(Player reader, String former) {
        Letter letter = new Letter("Your address at Turnpost has changed", "letters no longer come here.")
                .paragraph("The account " + reader.name
                        + " has been given another address, or none. If you did that, there is nothing more to do.");
        return former.equals(reader.resetEmail)
                ? letter.paragraph(
                                "If you did not, somebody has one of your tokens. Choose a new password: that signs everybody out, and brings the letters back here. Then check your webhooks.")
                        .link("Choose a new password", link("reset", Signer.Purpose.RESET, reader))
                : letter.paragraph(
                        "If you did not, change your password at once, or ask the server's operator to reset it.");
    }

    private Letter reset(Player reader) {
        return new Letter("Choose a new password for Turnpost", "a new password.")
                .paragraph(
                        "Somebody has asked to reset the password of " + reader.name
                                + ". The link works once, for an hour. If it was not you, do nothing, and the password stays as it is.")
                .link("Choose a new password", link("reset", Signer.Purpose.RESET, reader));
    }

    private String link(String page, Signer.Purpose purpose, Player reader) {
        return links.to("/mail/" + page + "?code=" + codes.issue(purpose, reader));
    }
}
