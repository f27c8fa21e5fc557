package dev.turnpost.api.notices;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "The first event. It is there for its id, from which the stream can be resumed.")
public record Hello(String type) {
    public static final String TYPE = "hello";
}
