package dev.turnpost.api.http;

import dev.turnpost.rules.codec.Codec;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.Map;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveResourceInfo;
import org.jboss.resteasy.reactive.server.spi.ServerMessageBodyReader;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;

/**
 * Reads a {@link Body} as it is, and any other record through the codec, whatever content type curl has sent. For a plain
 * JAX-RS reader, the framework would parse the route's annotations again on every request.
 */
@Provider
@Consumes(MediaType.WILDCARD)
public final class BodyReader implements ServerMessageBodyReader<Record> {
    @Override
    public boolean isReadable(Class<?> type, Type generic, ResteasyReactiveResourceInfo route, MediaType mediaType) {
        return type.isRecord();
    }

    @Override
    public boolean isReadable(Class<?> type, Type generic, Annotation[] annotations, MediaType mediaType) {
        return type.isRecord();
    }

    @Override
    public Record readFrom(Class<Record> type, Type generic, MediaType mediaType, ServerRequestContext request)
            throws IOException {
        return read(type, Body.read(request.getInputStream().readAllBytes(), mediaType));
    }

    @Override
    public Record readFrom(
            Class<Record> type,
            Type generic,
            Annotation[] annotations,
            MediaType mediaType,
            MultivaluedMap<String, String> headers,
            InputStream in)
            throws IOException {
        return read(type, Body.read(in.readAllBytes(), mediaType));
    }

    private static Record read(Class<Record> type, Body body) {
        if (type.isInstance(body)) {
            return body;
        }
        // Generated clients send `null` for a body that is optional.
        return Codec.of(type).read(body.text().isBlank() || body.text().equals("null") ? Map.of() : body.json());
    }
}
