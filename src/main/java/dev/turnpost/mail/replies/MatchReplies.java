package dev.turnpost.mail.replies;

import dev.turnpost.chat.Chat;
import dev.turnpost.limits.RateLimits;
import dev.turnpost.mail.ReplyAddresses;
import dev.turnpost.mail.letters.MatchLetters;
import dev.turnpost.mail.letters.ReplyOutcome;
import dev.turnpost.mail.reading.IncomingMail;
import dev.turnpost.mail.reading.Instruction;
import dev.turnpost.mail.reading.MachineMail;
import dev.turnpost.mail.reading.ReplyReading;
import dev.turnpost.mail.reading.Tags;
import dev.turnpost.mail.reading.Verb;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.turns.CommandBatch;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.plans.Plans;
import dev.turnpost.play.MatchReader;
import dev.turnpost.play.Proposals;
import dev.turnpost.play.Rooms;
import dev.turnpost.play.Turns;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Spelling;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Reads a player's reply to a letter about a match, and does what it asks unless some of it is in doubt. */
@Singleton
final class MatchReplies {
    private static final int MOST_LINES_REPEATED = 20;
    private static final int MOST_IGNORED_REPEATED = 5;
    private static final int LONGEST_REPEATED = 80;

    private final MatchReader matchReader;
    private final Catalogue catalogue;
    private final MatchLetters letters;
    private final ReplyRun.Operations operations;

    enum Next {
        ANSWER,
        ANSWER_AFTER_BOTS,
        ANSWER_AS_EMPTY,
        IGNORE
    }

    record Result(ReplyOutcome outcome, Next next) {}

    MatchReplies(
            MatchReader matchReader,
            Catalogue catalogue,
            MatchLetters letters,
            Rooms rooms,
            Turns turns,
            Proposals proposals,
            Plans plans,
            Chat chat,
            ClubVerbs club,
            RateLimits limits) {
        this.matchReader = matchReader;
        this.catalogue = catalogue;
        this.letters = letters;
        this.operations = new ReplyRun.Operations(matchReader, rooms, turns, proposals, plans, chat, club, limits);
    }

    Result receive(IncomingMail mail, Tags.OfMatch tag, ReplyAddresses.Owner owner) {
        try {
            return follow(mail, tag, owner);
        } catch (Refusal refusal) {
            if (!refusal.isOfABrokenMatch()) {
                throw refusal;
            }
            return refused(mail, tag, refusal.detail(), List.of(), List.of(), Next.ANSWER);
        }
    }

    private Result follow(IncomingMail mail, Tags.OfMatch tag, ReplyAddresses.Owner owner) {
        SeenMatch match =
                matchReader.match(tag.match(), Optional.of(owner.player().playerId()), Optional.empty());
        ReplyReading reading =
                ReplyReading.read(mail.text(), catalogue.get(match.game().id()).commandType());
        List<Instruction> instructions = reading.instructions();
        boolean resigns = owner.confirmsResigning() && ReplyReading.agrees(mail.text(), Spelling.of(Verb.RESIGN));
        Instruction resignation = new Instruction.Use(Verb.RESIGN, "");
        if (resigns && !instructions.contains(resignation)) {
            instructions = Lists.plus(instructions, resignation);
        }
        List<String> ignored = reading.lines().stream()
                .filter(line -> !resigns && line.instructions().isEmpty())
                .limit(MOST_IGNORED_REPEATED)
                .map(line -> clipped(line.text()))
                .toList();
        if (instructions.isEmpty() && MachineMail.hasWordsBefore(letters.subject(match), mail.subject())) {
            return refused(mail, tag, "", List.of(), List.of(), Next.IGNORE);
        }
        if (reading.isInDoubt()) {
            ReplyReading.ReadLine first = Lists.filter(
                            reading.lines(), line -> line.doubt().isPresent())
                    .get(0);
            return refused(
                    mail,
                    tag,
                    Words.quoted(first.text()) + ": " + first.doubt().orElseThrow()
                            + " Mend that line or leave it out, and send them all again.",
                    reading.lines().stream()
                            .limit(MOST_LINES_REPEATED)
                            .map(MatchReplies::explained)
                            .toList(),
                    List.of(),
                    Next.ANSWER);
        }
        if (instructions.isEmpty()) {
            return refused(
                    mail,
                    tag,
                    "Your mail holds no command. Write each on a line of its own, outside the quotation. To write to the other players, begin the line with “say”.",
                    List.of(),
                    ignored,
                    Next.ANSWER_AS_EMPTY);
        }
        if (instructions.size() > CommandBatch.MOST_COMMANDS) {
            return refused(
                    mail,
                    tag,
                    "A mail may hold " + CommandBatch.MOST_COMMANDS + " commands at most.",
                    List.of(),
                    List.of(),
                    Next.ANSWER);
        }
        ReplyOutcome outcome = new ReplyRun(operations, tag, owner.player().playerId(), mail.key(), resigns)
                .run(instructions, mail.messageId(), ignored);
        boolean botsMove = outcome.after().isPresent()
                && match.chairs().stream().anyMatch(chair -> chair.bot().isPresent());
        return new Result(outcome, botsMove ? Next.ANSWER_AFTER_BOTS : Next.ANSWER);
    }

    private static Result refused(
            IncomingMail mail, Tags.OfMatch tag, String why, List<String> reading, List<String> ignored, Next next) {
        return new Result(ReplyOutcome.refused(tag.match(), mail.messageId(), why, reading, ignored), next);
    }

    private static String explained(ReplyReading.ReadLine line) {
        String meaning = line.doubt().isPresent()
                ? "in doubt"
                : line.instructions().isEmpty()
                        ? "no command, and passed over"
                        : "read as " + clipped(String.join("; ", Lists.map(line.instructions(), Instruction::text)));
        return "“" + clipped(line.text()) + "” is " + meaning + ".";
    }

    private static String clipped(String line) {
        return Words.clipped(line, LONGEST_REPEATED);
    }
}
