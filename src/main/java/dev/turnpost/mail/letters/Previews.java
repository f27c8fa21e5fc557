package dev.turnpost.mail.letters;

import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.turns.SentCommand;
import dev.turnpost.match.view.SeenEntry;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.match.view.Wording;
import dev.turnpost.play.Turns;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.codec.Notation;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** The part of a letter that shows what commands would do. */
@Singleton
final class Previews {
    private final Turns turns;
    private final MatchTitles titles;

    Previews(Turns turns, MatchTitles titles) {
        this.turns = turns;
        this.titles = titles;
    }

    Letter tell(Letter letter, PlayerId reader, SeenMatch match, List<String> commands, HowToAnswer how) {
        Wording wording = titles.wording(match);
        try {
            Turns.Answer preview = turns.preview(new Turns.Submission(
                    match.id(), reader, Lists.map(commands, SentCommand.AsJson::new), Optional.empty()));
            letter.heading("What would happen");
            preview.entries()
                    .forEach(entry -> letter.item(
                            "After " + Notation.print(entry.command()), Story.sentences(wording.of(entry))));
            Optional<Sight.Outlook> outlook = preview.match().sight().flatMap(Sight::outlook);
            if (outlook.isPresent()) {
                List<Object> events = outlook.get().events().stream()
                        .map(event -> SeenEntry.json(
                                preview.match().sight().orElseThrow().game(), event))
                        .map(wording::event)
                        .toList();
                letter.item(
                        "If nothing else changes",
                        Lists.plus(
                                Story.inFull(events), wording.of(outlook.get().text())));
            } else if (preview.undecided().isPresent()) {
                letter.paragraph("“" + Notation.print(preview.undecided().get())
                        + "” would be played, and only then is its result known.");
            } else if (preview.uncertain()) {
                letter.paragraph("Then the dice would decide.");
            }
            LetterBoard.add(letter, preview.match(), titles.of(match));
            letter.heading("How to answer").paragraph("To play it, reply with the same commands and no “preview”.");
            how.buttons(List.of(String.join("; ", commands)));
        } catch (Refusal refusal) {
            letter.item("It would be refused", List.of(wording.withPeople(refusal.detail())));
        }
        return letter;
    }
}
