package dev.turnpost.mail.replies;

import dev.turnpost.clocks.Vacations;
import dev.turnpost.journal.Idempotency;
import dev.turnpost.mail.letters.MatchLetters;
import dev.turnpost.match.HouseRules;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.Visibility;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.match.seating.Seating;
import dev.turnpost.match.time.TimeText;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.play.Holder;
import dev.turnpost.play.Rooms;
import dev.turnpost.players.Accounts;
import dev.turnpost.players.Blocks;
import dev.turnpost.players.MailChoice;
import dev.turnpost.players.Player;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.codec.Malformed;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Carries out a confirmed request. Doing one twice, as after a crash, has the effect of doing it once. */
@Singleton
final class DeskActions {
    private final Accounts accounts;
    private final Rooms rooms;
    private final Vacations vacations;
    private final Catalogue catalogue;
    private final MatchLetters letters;

    private final Blocks blocks;

    DeskActions(
            Blocks blocks,
            Accounts accounts,
            Rooms rooms,
            Vacations vacations,
            Catalogue catalogue,
            MatchLetters letters) {
        this.blocks = blocks;
        this.accounts = accounts;
        this.rooms = rooms;
        this.vacations = vacations;
        this.catalogue = catalogue;
        this.letters = letters;
    }

    DeskAnswer carryOut(DeskLedger.Pending pending, String code) {
        try {
            if (pending.request() instanceof DeskRequest.Create create) {
                return create(create, owner(create.host(), pending), code);
            }
            if (pending.request() instanceof DeskRequest.TakeVacation vacation) {
                return vacation(vacation, owner(vacation.player(), pending));
            }
            if (pending.request() instanceof DeskRequest.Block block) {
                return block(block, owner(block.player(), pending).playerId());
            }
            return signUp((DeskRequest.SignUp) pending.request(), pending.address());
        } catch (Refusal refusal) {
            return DeskAnswer.refusing(refusal.detail());
        } catch (Malformed fault) {
            return DeskAnswer.refusing(fault.problem());
        }
    }

    private static Player owner(PlayerId id, DeskLedger.Pending pending) {
        return Player.<Player>findByIdOptional(id.value())
                .filter(player -> pending.address().equals(player.email) && player.suspended == null)
                .orElseThrow(() -> new Malformed("That account no longer has this address, or is suspended."));
    }

    private DeskAnswer block(DeskRequest.Block request, PlayerId player) {
        if (request.lifts()) {
            blocks.unblock(player, request.other());
            return DeskAnswer.saying("done.", "That player is not blocked.");
        }
        blocks.block(player, request.other());
        return DeskAnswer.saying("done.", "That player is blocked, and is not told.");
    }

    private DeskAnswer signUp(DeskRequest.SignUp request, String address) {
        String name = request.name();
        if (Player.named(name)
                .filter(player -> player.confirmed && address.equals(player.email))
                .isEmpty()) {
            accounts.signUpByMail(name, address, request.invitation());
        }
        return DeskAnswer.saying(
                "welcome.",
                "You are now the player " + name
                        + ". Write “games” to see what there is, “play” and a game to meet a bot, or “challenge”, a name and a game to invite a friend.",
                "You need no password by mail. To use the web pages too, choose “I forgot my password” there.");
    }

    private DeskAnswer create(DeskRequest.Create request, Player host, String code) {
        Game<?, ?, ?> game = catalogue.get(request.game());
        int seats = game.about().usualSeats();
        Optional<Holder> rival = request.rival()
                .map(Chair::heldFor)
                .map(Holder::of)
                .or(() -> request.guest().map(address -> new Holder(Chair.of(Chair.Hold.GUEST), Optional.of(address))));
        List<Holder> holders = Lists.map(
                Seat.all(seats),
                seat -> seat.number() == 1
                        ? Holder.of(Chair.of(request.host()))
                        : rival.filter(it -> seat.number() == 2).orElse(Holder.of(Chair.of(BotLevel.USUAL))));
        Visibility visibility = rival.isPresent() ? Visibility.PRIVATE : Visibility.PUBLIC;
        Object options = rival.isPresent() ? game.setup().postalOptions() : Map.of();
        SeenMatch match = rooms.create(
                new Seating.Request(
                        game,
                        request.host(),
                        Lists.map(holders, Holder::chair),
                        options,
                        visibility,
                        true,
                        Optional.empty(),
                        Optional.of(request.house().orElse(HouseRules.USUAL))),
                Holder.addresses(holders),
                game.about().title(),
                Optional.of(new Idempotency("mail " + Sha256.hex(code), "")),
                Optional.empty());
        String told = host.mail == MailChoice.EVERY_TURN ? " You get a letter when it is your turn." : "";
        DeskAnswer answer = rival.isPresent()
                ? DeskAnswer.saying("the invitation is made.", "The match begins once it is accepted." + told)
                : DeskAnswer.saying("the match has begun.", "Good luck!" + told);
        return new DeskAnswer(
                answer.headline(), Lists.concat(answer.parts(), letters.listing(host, match.id())), Optional.empty());
    }

    private DeskAnswer vacation(DeskRequest.TakeVacation request, Player player) {
        request.until()
                .ifPresentOrElse(
                        until -> vacations.take(request.player(), until), () -> vacations.end(request.player()));
        return DeskAnswer.saying(
                "done.",
                request.until()
                        .map(until -> "Your clocks are paused until " + TimeText.written(until, player.zone()) + ".")
                        .orElse("Your clocks are running."));
    }
}
