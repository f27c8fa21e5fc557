package dev.turnpost.api.turns;

import dev.turnpost.api.http.JsonText;
import dev.turnpost.api.matches.MatchPresenter;
import dev.turnpost.api.parts.LogEntry;
import dev.turnpost.api.parts.Parts;
import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.ForeignGame;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.turns.SentCommand;
import dev.turnpost.match.view.Wording;
import dev.turnpost.play.Turns;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.codec.Notation;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;

/** Makes the answers to turns and previews. */
@Singleton
final class TurnPresenter {
    private final Catalogue catalogue;
    private final JsonText json;
    private final MatchTitles titles;
    private final ExecutorService workers;

    TurnPresenter(Catalogue catalogue, JsonText json, MatchTitles titles, ExecutorService workers) {
        this.catalogue = catalogue;
        this.json = json;
        this.titles = titles;
        this.workers = workers;
    }

    /**
     * The JSON of a turn that has been stored. Changing threads costs more than writing it, so it takes a worker only if it may be
     * slow: to read its {@code parts}, or to run code that is not the server's own.
     */
    CompletableFuture<byte[]> stored(
            Turns.Submission submission, Turns.Answer answer, Optional<Supplier<Parts>> parts) {
        boolean isQuick =
                parts.isEmpty() && !(catalogue.get(answer.match().game().id()) instanceof ForeignGame);
        return titles.ofAsync(answer.match())
                .thenApplyAsync(
                        naming -> json.bytes(answer(
                                submission,
                                answer,
                                naming,
                                Optional.empty(),
                                parts.map(Supplier::get).orElse(Parts.NONE))),
                        isQuick ? Runnable::run : workers);
    }

    TurnAnswer previewed(Turns.Submission submission, Turns.Answer answer) {
        return answer(
                submission,
                answer,
                titles.of(answer.match()),
                answer.match().sight().flatMap(Sight::outlook),
                Parts.NONE);
    }

    private TurnAnswer answer(
            Turns.Submission submission,
            Turns.Answer answer,
            MatchTitles.Naming naming,
            Optional<Sight.Outlook> outlook,
            Parts included) {
        Wording wording = answer.match().wording(naming.names());
        Game<?, ?, ?> game = catalogue.get(answer.match().game().id());
        List<SentCommand> sent = submission.commands();
        List<String> unplayed = Lists.map(
                sent.subList(Math.min(answer.commandsUsed(), sent.size()), sent.size()),
                command -> text(command, game));
        return new TurnAnswer(
                MatchPresenter.match(answer.match(), naming),
                Lists.map(answer.entries(), entry -> LogEntry.of(wording.of(entry))),
                unplayed,
                answer.uncertain(),
                outlook.map(it -> Forecast.of(game, it, wording)).orElse(null),
                answer.undecided().map(Notation::print).orElse(null),
                included);
    }

    /** In notation if it can be read, and otherwise as it came. */
    private String text(SentCommand sent, Game<?, ?, ?> game) {
        try {
            return Notation.print(sent.read(game));
        } catch (Refusal unreadable) {
            return sent instanceof SentCommand.AsText text
                    ? text.phrase().text()
                    : json.of(((SentCommand.AsJson) sent).json());
        }
    }
}
