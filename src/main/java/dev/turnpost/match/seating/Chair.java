package dev.turnpost.match.seating;

import dev.turnpost.match.PlayerId;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Who has a seat. With neither a player nor a bot it is empty. A player who resigns stays named, beside the bot that
 * plays on.
 *
 * @param invitee the player for whom an empty seat is held, or to whom a bot's seat is offered
 * @param hold why an empty seat with no invitee is not open
 * @param handovers each time that a substitute has taken it from a bot
 */
public record Chair(
        Optional<PlayerId> player,
        Optional<BotLevel> bot,
        Optional<PlayerId> invitee,
        boolean resigned,
        Optional<Hold> hold,
        Optional<List<Handover>> handovers) {
    public static final Chair OPEN = new Chair(Optional.empty(), Optional.empty(), Optional.empty(), false);

    public enum Hold {
        /** Until the host gives it to somebody. */
        CLOSED,
        /** For an e-mail address, which stays out of the log. */
        GUEST
    }

    /** {@code leaver} is the player for whom the bot stood in. */
    public record Handover(int version, Optional<PlayerId> leaver) {}

    public Chair(Optional<PlayerId> player, Optional<BotLevel> bot, Optional<PlayerId> invitee, boolean resigned) {
        this(player, bot, invitee, resigned, Optional.empty(), Optional.empty());
    }

    public static Chair of(PlayerId player) {
        return new Chair(Optional.of(player), Optional.empty(), Optional.empty(), false);
    }

    public static Chair of(BotLevel bot) {
        return new Chair(Optional.empty(), Optional.of(bot), Optional.empty(), false);
    }

    public static Chair of(Hold hold) {
        return new Chair(
                Optional.empty(), Optional.empty(), Optional.empty(), false, Optional.of(hold), Optional.empty());
    }

    public static Chair heldFor(PlayerId invitee) {
        return new Chair(Optional.empty(), Optional.empty(), Optional.of(invitee), false);
    }

    public Chair givenUp(Optional<BotLevel> standIn) {
        return new Chair(player, standIn, Optional.empty(), true, hold, handovers);
    }

    public Chair offeredTo(Optional<PlayerId> substitute) {
        return new Chair(player, bot, substitute, resigned, hold, handovers);
    }

    public Chair handedTo(PlayerId substitute, int version) {
        return new Chair(
                Optional.of(substitute),
                Optional.empty(),
                Optional.empty(),
                false,
                hold,
                Optional.of(Lists.plus(handovers.orElse(List.of()), new Handover(version, player))));
    }

    /** Who had it at that version, for the story. */
    public Chair at(int version) {
        return Lists.first(handovers.orElse(List.of()), handover -> handover.version > version)
                .map(handover -> handover.leaver.map(Chair::of).orElse(of(BotLevel.USUAL)))
                .orElse(this);
    }

    /** The person who began the match in it. The rating and the record are theirs, and never a substitute's. */
    public Optional<PlayerId> firstPlayer() {
        return at(0).player;
    }

    public boolean wasGivenUp() {
        return resigned || (handovers.isPresent() && firstPlayer().isPresent());
    }

    /** Its player, its invitee, and those who have left it to a substitute. */
    public List<PlayerId> people() {
        List<PlayerId> people = new ArrayList<>();
        player.ifPresent(people::add);
        invitee.ifPresent(people::add);
        handovers.ifPresent(all -> all.forEach(handover -> handover.leaver.ifPresent(people::add)));
        return people;
    }

    public static Optional<Seat> seatOf(PlayerId player, List<Chair> chairs) {
        return Lists.first(
                Seat.all(chairs.size()), seat -> chairs.get(seat.index()).player.equals(Optional.of(player)));
    }

    public boolean isTaken() {
        return player.isPresent() || bot.isPresent();
    }

    /** The person who still sends this seat's commands. */
    public Optional<PlayerId> activePlayer() {
        return resigned ? Optional.empty() : player;
    }

    /** The player or the invitee. */
    public Optional<PlayerId> person() {
        return player.or(this::invitee);
    }

    /** Who has the seat, in a word or two. A player with no name has deleted their account. */
    public String holder(Map<PlayerId, String> names) {
        Optional<String> name = person().map(id -> names.getOrDefault(id, "a former player"));
        if (bot.isPresent()) {
            return "bot:" + bot.get() + name.map(leaver -> " for " + leaver).orElse("");
        }
        return name.map(it -> player.isPresent() ? it : "held for " + it)
                .orElse(hold.map(why -> why == Hold.GUEST ? "held for a guest" : "closed")
                        .orElse("open"));
    }

    /** The same for a picture or a page, where a bot is "Strong bot". */
    public String spokenHolder(Map<PlayerId, String> names) {
        return bot.map(level -> holder(names).replaceFirst("^bot:\\w+", Words.capitalised(level.toString()) + " bot"))
                .orElseGet(() -> holder(names));
    }

    /** Whether a host could have asked for it. */
    public boolean isPlain() {
        return !resigned
                && handovers.isEmpty()
                && Stream.of(player, bot, invitee, hold)
                                .filter(Optional::isPresent)
                                .count()
                        <= 1;
    }
}
