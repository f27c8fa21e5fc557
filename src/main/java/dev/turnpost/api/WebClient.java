package dev.turnpost.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.turnpost.match.MatchId;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** Serves the web client's one page at each of its addresses. All else that it needs is static, or the public API. */
@Path("/")
@Produces("text/html;charset=UTF-8")
public class WebClient {
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; frame-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private static final Pattern OF_A_MATCH = Pattern.compile("matches/(\\w+)(/replay)?/?");

    private final String page;
    private final LinkPreviews previews;

    WebClient(LinkPreviews previews) throws IOException {
        this.previews = previews;
        try (InputStream in =
                requireNonNull(WebClient.class.getResourceAsStream("/META-INF/resources/web/page.html"))) {
            page = new String(in.readAllBytes(), UTF_8);
        }
    }

    @GET
    @Operation(hidden = true)
    public Response front() {
        return serve(page);
    }

    private static Response serve(String html) {
        return Response.ok(html)
                .header("Content-Security-Policy", POLICY)
                .header("Referrer-Policy", "no-referrer")
                .header(HttpHeaders.CACHE_CONTROL, "no-cache")
                .build();
    }

    @GET
    @Path(
            "{page:(matches|games|players|tournaments)/.+|matches|tournaments|new|letters|settings|sign-in|operator|device}")
    @Operation(hidden = true)
    public Response any(@RestPath("page") String address) {
        Matcher match = OF_A_MATCH.matcher(address);
        return serve(match.matches() ? previews.added(page, new MatchId(match.group(1))) : page);
    }
}
