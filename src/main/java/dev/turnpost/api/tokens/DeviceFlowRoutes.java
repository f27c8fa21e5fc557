package dev.turnpost.api.tokens;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Body;
import dev.turnpost.api.http.ClientAddresses;
import dev.turnpost.api.http.Parameters;
import dev.turnpost.limits.RateLimits;
import dev.turnpost.match.Refusal;
import dev.turnpost.notices.Links;
import dev.turnpost.players.DeviceRequests;
import dev.turnpost.players.DeviceRequests.Cause;
import dev.turnpost.players.DeviceRequests.NotGranted;
import dev.turnpost.players.Scope;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Storable;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** The program's side of the device flow. Names, forms and errors are OAuth's here, so that its libraries work. */
@Path(DeviceFlowRoutes.ROOT)
@Tag(name = "Players")
@Consumes(MediaType.WILDCARD)
@Produces(MediaType.APPLICATION_JSON)
public class DeviceFlowRoutes {
    static final String GRANT_TYPE = "urn:ietf:params:oauth:grant-type:device_code";
    static final String ROOT = TurnpostApi.ROOT + "/oauth";
    static final String AUTHORIZATION = "/device-authorization";
    static final String TOKEN = "/token";

    private final DeviceRequests devices;
    private final Links links;
    private final RateLimits limits;
    private final ClientAddresses addresses;

    DeviceFlowRoutes(DeviceRequests devices, Links links, RateLimits limits, ClientAddresses addresses) {
        this.devices = devices;
        this.links = links;
        this.limits = limits;
        this.addresses = addresses;
    }

    @POST
    @Path(AUTHORIZATION)
    @Operation(
            operationId = "authorizeDevice",
            summary = "Ask a player for a token",
            description = "Begins the device flow of RFC 8628. The body may be a form or JSON.")
    @RequestBody(
            required = true,
            content = {
                @Content(
                        mediaType = MediaType.APPLICATION_JSON,
                        schema = @Schema(implementation = DeviceAuthorizationRequest.class)),
                @Content(
                        mediaType = MediaType.APPLICATION_FORM_URLENCODED,
                        schema = @Schema(implementation = DeviceAuthorizationRequest.class))
            })
    @APIResponse(responseCode = "200", description = "The codes.")
    @APIResponse(
            responseCode = "400",
            description = "`invalid_request` or `invalid_scope`; a body that is not text is `malformed`.",
            content = @Content(schema = @Schema(implementation = OAuthError.class)))
    public DeviceAuthorization authorize(Body body, @Context HttpServerRequest http) {
        limits.take(RateLimits.Limit.DEVICE_CODES, addresses.of(http));
        DeviceAuthorizationRequest request = read(DeviceAuthorizationRequest.class, body);
        String label = failingAs(
                Cause.INVALID_REQUEST,
                () -> Storable.oneLine("client_id", request.client_id())
                        .orElseThrow(() -> new Malformed("client_id", "Give the program a name.")));
        List<Scope> scopes = failingAs(
                Cause.INVALID_SCOPE,
                () -> Parameters.names(
                        "scope", Scope.class, Stream.ofNullable(request.scope()).toList()));
        DeviceRequests.Codes codes = devices.open(label, scopes.isEmpty() ? List.of(Scope.READ) : scopes);
        String page = links.to("/device");
        return new DeviceAuthorization(
                codes.device(),
                codes.user(),
                page,
                page + "#" + codes.user(),
                DeviceRequests.LIFE.toSeconds(),
                DeviceRequests.INTERVAL.toSeconds());
    }

    @POST
    @Path(TOKEN)
    @Operation(
            operationId = "collectToken",
            summary = "Collect an approved token",
            description = "Ask every `interval` seconds while the error is `authorization_pending` or `slow_down`.")
    @RequestBody(
            required = true,
            content = {
                @Content(
                        mediaType = MediaType.APPLICATION_JSON,
                        schema = @Schema(implementation = DeviceTokenRequest.class)),
                @Content(
                        mediaType = MediaType.APPLICATION_FORM_URLENCODED,
                        schema = @Schema(implementation = DeviceTokenRequest.class))
            })
    @APIResponse(responseCode = "200", description = "The token, this once.")
    @APIResponse(
            responseCode = "400",
            description =
                    "`authorization_pending`, `slow_down`, `access_denied`, `expired_token`, `invalid_grant`, `invalid_request` or `unsupported_grant_type`; a body that is not text is `malformed`.",
            content = @Content(schema = @Schema(implementation = OAuthError.class)))
    public DeviceToken collect(Body body, @Context HttpServerRequest http) {
        limits.take(RateLimits.Limit.DEVICE_POLLS, addresses.of(http));
        Object grantType = failingAs(Cause.INVALID_REQUEST, () -> fields(body)).get("grant_type");
        if (grantType != null && !grantType.equals(GRANT_TYPE)) {
            throw new NotGranted(Cause.UNSUPPORTED_GRANT_TYPE, "The only grant_type is " + GRANT_TYPE + ".");
        }
        DeviceRequests.Granted granted =
                devices.collect(read(DeviceTokenRequest.class, body).device_code());
        return new DeviceToken(granted.secret(), "Bearer", String.join(" ", Scope.spelled(granted.scopes())));
    }

    /** OAuth allows a description only printable ASCII, without double quotes and backslashes. */
    @ServerExceptionMapper
    Response notGranted(NotGranted failure) {
        String description =
                String.valueOf(failure.getMessage()).replace('"', '\'').replaceAll("[^ -~]|\\\\", "?");
        return Response.status(Response.Status.BAD_REQUEST)
                .type(MediaType.APPLICATION_JSON)
                .entity(new OAuthError(failure.why.name().toLowerCase(Locale.ROOT), description))
                .build();
    }

    /** OAuth wants unknown parameters ignored. */
    private static <T extends Record> T read(Class<T> type, Body body) {
        return failingAs(Cause.INVALID_REQUEST, () -> {
            Map<?, ?> fields = new HashMap<>(fields(body));
            fields.keySet()
                    .retainAll(Stream.of(type.getRecordComponents())
                            .map(RecordComponent::getName)
                            .toList());
            return Codec.of(type).read(fields);
        });
    }

    private static Map<?, ?> fields(Body body) {
        if (body.looksLikeJson() && body.json() instanceof Map<?, ?> object) {
            return object;
        }
        Map<String, String> form = new HashMap<>();
        try {
            new QueryStringDecoder(body.text().strip(), false).parameters().forEach((name, values) -> {
                if (values.size() > 1) {
                    throw new Malformed(Words.clipped(name, 40), "It is given twice.");
                }
                Storable.check(values.get(0));
                form.put(name, values.get(0));
            });
        } catch (IllegalArgumentException unreadable) {
            throw new Malformed("The form holds a broken percent-escape.");
        }
        return form;
    }

    private static <T> T failingAs(Cause cause, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Malformed | Refusal fault) {
            throw new NotGranted(cause, String.valueOf(fault.getMessage()));
        }
    }
}
