package dev.turnpost.api.turns;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.ConfirmsToken;
import dev.turnpost.api.http.Parameters;
import dev.turnpost.api.http.Shortcuts;
import dev.turnpost.journal.Idempotency;
import dev.turnpost.play.Turns;
import dev.turnpost.rules.Lists;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@link TurnRoutes#submit} for a turn that has no parameter but {@code seen}, as a program's mostly have. */
@Singleton
final class TurnShortcut {
    private static final Pattern URL =
            Pattern.compile(TurnpostApi.ROOT + "/matches/(\\w+)/commands(?:\\?seen=([0-9]{1,9}))?");

    private final Turns turns;
    private final TurnPresenter presenter;

    TurnShortcut(Turns turns, TurnPresenter presenter) {
        this.turns = turns;
        this.presenter = presenter;
    }

    void install(@Observes Router router, Shortcuts shortcuts) {
        Method route = Lists.first(
                        List.of(TurnRoutes.class.getMethods()),
                        method -> method.isAnnotationPresent(ConfirmsToken.class))
                .orElseThrow();
        shortcuts.install(router, route, this::read);
    }

    private Optional<Shortcuts.Action> read(HttpServerRequest request) {
        Matcher url = URL.matcher(request.uri());
        if (!url.matches()) {
            return Optional.empty();
        }
        return Optional.of((caller, body) -> {
            Turns.Submission submission = SentTurns.submission(
                    url.group(1), caller, Optional.ofNullable(url.group(2)).map(Integer::valueOf), body);
            Optional<Idempotency> key =
                    Parameters.idempotency(request.getHeader(Parameters.IDEMPOTENCY_KEY), body.text());
            return turns.submit(submission, key, caller.presumption())
                    .thenCompose(answer -> presenter.stored(submission, answer, Optional.empty()));
        });
    }
}
