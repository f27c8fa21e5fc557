package dev.turnpost.api.tokens;

import dev.turnpost.notices.Links;
import dev.turnpost.players.Scope;
import dev.turnpost.rules.codec.Codec;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** RFC 8414, by which an OAuth library finds the routes of the device flow. */
@Path("/.well-known/oauth-authorization-server")
public class OAuthMetadata {
    private final Links links;

    OAuthMetadata(Links links) {
        this.links = links;
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(hidden = true)
    public Map<String, Object> metadata() {
        return Map.of(
                "issuer", links.to(""),
                "device_authorization_endpoint", links.to(DeviceFlowRoutes.ROOT + DeviceFlowRoutes.AUTHORIZATION),
                "token_endpoint", links.to(DeviceFlowRoutes.ROOT + DeviceFlowRoutes.TOKEN),
                "grant_types_supported", List.of(DeviceFlowRoutes.GRANT_TYPE),
                "response_types_supported", List.of(),
                "token_endpoint_auth_methods_supported", List.of("none"),
                "scopes_supported", Codec.of(Scope.class).names());
    }
}
