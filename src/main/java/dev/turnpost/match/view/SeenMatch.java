package dev.turnpost.match.view;

import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.HouseRules;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.RatingChange;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.SeatProgress;
import dev.turnpost.match.Status;
import dev.turnpost.match.Terms;
import dev.turnpost.match.Visibility;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.proposals.Proposal;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.match.seating.Forking;
import dev.turnpost.match.time.Clocks;
import dev.turnpost.match.time.GameTimer;
import dev.turnpost.match.time.TimeControl;
import dev.turnpost.rules.About;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Malformed;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A match as one caller may know it. This and {@link SeenEntry} are all that a door is given. */
public final class SeenMatch {
    private final Match match;
    private final Optional<PlayerId> caller;
    private final boolean stored;
    private final Optional<Seat> borrowed;

    /** Whether the caller may see the match at all is settled before this, on its latest version. */
    public SeenMatch(Match match, Optional<PlayerId> caller) {
        this(match, caller, true, Optional.empty());
    }

    private SeenMatch(Match match, Optional<PlayerId> caller, boolean stored, Optional<Seat> borrowed) {
        this.match = match;
        this.caller = caller;
        this.stored = stored;
        this.borrowed = borrowed;
    }

    /** Through the eyes of a seat, if one is named. That is for a match whose {@code latest} version is over. */
    public static SeenMatch as(Optional<Seat> seat, Match match, Match latest, Optional<PlayerId> caller) {
        if (seat.isPresent() && !latest.room().seats().contains(seat.get())) {
            throw Refusal.of(
                    ErrorCode.MALFORMED,
                    new Malformed(
                            "as",
                            "This match has "
                                    + Words.counted(latest.room().chairs().size(), "seat") + "."));
        }
        if (seat.isPresent() && !latest.room().isOver()) {
            throw new Refusal(
                    ErrorCode.MATCH_NOT_FINISHED, "Another seat's view is shown only once the match is over.");
        }
        return new SeenMatch(match, caller, true, seat);
    }

    /** A match as a preview leaves it. Even if it is finished there, the real one is not, and keeps its secrets. */
    public static SeenMatch previewed(Match match, PlayerId caller) {
        return new SeenMatch(match, Optional.of(caller), false, Optional.empty());
    }

    /** A position that has been tried out in a game without secrets, as the seat that is to move would see it. */
    public static SeenMatch supposed(Match match, PlayerId caller, Optional<Seat> mover) {
        return new SeenMatch(match, Optional.of(caller), false, mover);
    }

    /** Another version of the same match, through the same eyes. */
    public SeenMatch of(Match other) {
        return new SeenMatch(other, caller, stored, borrowed);
    }

    Game<?, ?, ?> rules() {
        return match.game();
    }

    public MatchId id() {
        return match.id();
    }

    public About game() {
        return match.game().about();
    }

    public int version() {
        return match.version();
    }

    public Instant createdAt() {
        return match.createdAt();
    }

    public Instant updatedAt() {
        return match.updatedAt();
    }

    public Status status() {
        return match.room().status();
    }

    public Visibility visibility() {
        return terms().visibility();
    }

    public boolean autoStart() {
        return terms().autoStart();
    }

    public boolean rated() {
        return match.room().rated();
    }

    public PlayerId host() {
        return terms().owner();
    }

    public boolean isImported() {
        return match.room().isImported();
    }

    public Optional<Forking.Source> source() {
        return terms().fork();
    }

    public List<Proposal> proposals() {
        return match.proposals().open();
    }

    public List<RatingChange> ratings() {
        return match.room().ratings();
    }

    public Set<PlayerId> members() {
        return match.room().members();
    }

    /** By seat. */
    public List<Chair> chairs() {
        return match.room().chairs();
    }

    public List<Seat> awaited() {
        return match.awaited();
    }

    public Optional<Seat> you() {
        return caller.flatMap(match.room()::seatOf);
    }

    public Optional<Result> result() {
        return match.room().result();
    }

    public Object options() {
        return isOver() ? terms().options() : match.options().disclosedJson();
    }

    public String seedHash() {
        return terms().seed().hash();
    }

    /** Present once the match is over. */
    public Optional<String> seed() {
        return isOver() ? Optional.of(terms().seed().hex()) : Optional.empty();
    }

    /** Present for the host of a private match that is still open. */
    public Optional<String> invite() {
        boolean shown = status() == Status.OPEN && visibility() == Visibility.PRIVATE && isHost();
        return shown ? Optional.of(terms().invite()) : Optional.empty();
    }

    public HouseRules.OnDecline onDecline() {
        return terms().houseRules().onDecline();
    }

    public Optional<HouseRules.Fixture> fixture() {
        return match.room().fixture();
    }

    public Optional<MatchId> rematchOf() {
        return terms().houseRules().rematchOf();
    }

    /** Present for the host and the players of a match that has one. */
    public Optional<String> watchCode() {
        return terms().houseRules().watchCode().filter(code -> you().isPresent() || isHost());
    }

    public boolean isHost() {
        return caller.equals(Optional.of(host()));
    }

    public boolean isInvited() {
        return !match.room().isOver()
                && caller.flatMap(match.room()::seatHeldFor).isPresent();
    }

    /** Empty once there is nothing for the caller to join. */
    public List<String> termsInWords() {
        return status() == Status.OPEN || isInvited() ? TermsText.of(match) : List.of();
    }

    /** The end of a pause that was under way at this version. */
    public Optional<Instant> pausedUntil() {
        return Optional.of(match.pausedUntil()).filter(match.updatedAt()::isBefore);
    }

    /** Empty if the match has not started, or never did. */
    public Optional<Sight<?, ?, ?>> sight() {
        // A game whose set-up has no events is played from its initial state.
        return match.room().started()
                        && !(match.position().isInitial() && awaited().isEmpty())
                ? Optional.of(match.position().seenBy(viewer()))
                : Optional.empty();
    }

    /** Present while the match waits for the caller. */
    public Optional<Sight<?, ?, ?>> sightIfAwaited() {
        return you().flatMap(match::awaitedPerson).flatMap(player -> sight());
    }

    /** The caller's prompt, or why they have none. */
    public String situation() {
        return switch (status()) {
            case OPEN ->
                chairs().stream().allMatch(Chair::isTaken) ? "Waiting for the host to start." : "Waiting for players.";
            case RUNNING ->
                sightIfAwaited()
                        .flatMap(Sight::prompt)
                        .orElseGet(() -> awaited().isEmpty()
                                ? "The move is under way."
                                : "Waiting for " + Seat.named(awaited()) + ".");
            case FINISHED -> result().orElseThrow().text();
            case ABORTED -> "The match was called off.";
        };
    }

    public Optional<TimeControl> clock() {
        return match.room().clock();
    }

    public SeatProgress progress(Seat seat) {
        return match.progress(seat);
    }

    public Optional<Instant> deadline(Seat seat) {
        return Clocks.deadline(match, seat);
    }

    /** When the game's own timer ends. */
    public Optional<Instant> timer() {
        return match.timer().map(GameTimer::endsAt);
    }

    public Wording wording(Map<PlayerId, String> names) {
        return new Wording(match.game(), chairs(), names);
    }

    public SeenEntry see(Entry entry) {
        return SeenEntry.of(entry, match.game(), viewer());
    }

    /** Somebody whose seat a bot has taken over no longer sees that seat's secrets. */
    Viewer viewer() {
        return new Viewer(borrowed.or(
                () -> you().filter(seat -> match.room().chair(seat).bot().isEmpty())));
    }

    public boolean isOver() {
        return stored && match.room().isOver();
    }

    private Terms terms() {
        return match.room().terms();
    }
}
