package dev.turnpost.api.document;

import dev.turnpost.rules.Catalogue;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import org.jspecify.annotations.Nullable;

/** Serves the whole document in place of SmallRye's part. It is made when it is first asked for, which keeps it out of the start. */
@Singleton
final class DocumentRoute {
    /** After admission, and before the framework's own route. */
    private static final int ORDER = -200;

    private final Catalogue catalogue;
    private @Nullable ApiDocument document;

    DocumentRoute(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    void install(@Observes Router router) {
        router.getWithRegex("/q/openapi(\\.(json|ya?ml))?/?")
                .method(HttpMethod.HEAD)
                .order(ORDER)
                .blockingHandler(this::serve, false);
    }

    private void serve(RoutingContext context) {
        HttpServerRequest request = context.request();
        String path = context.normalizedPath();
        boolean json = path.endsWith(".json")
                || (!path.endsWith("ml")
                        && ("json".equalsIgnoreCase(request.getParam("format"))
                                || String.valueOf(request.getHeader(HttpHeaders.ACCEPT))
                                        .contains(MediaType.APPLICATION_JSON)));
        // The framework has marked the answer as one not to be compressed.
        context.response().headers().remove(HttpHeaders.CONTENT_ENCODING);
        context.response()
                .putHeader(
                        HttpHeaders.CONTENT_TYPE,
                        (json ? MediaType.APPLICATION_JSON : "application/yaml") + ";charset=UTF-8")
                .end(Buffer.buffer(json ? document().json() : document().yaml()));
    }

    private synchronized ApiDocument document() {
        if (document == null) {
            document = ApiDocument.of(catalogue);
        }
        return document;
    }
}
