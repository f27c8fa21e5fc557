package dev.turnpost.trials;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnpost.api.Client;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.util.regex.Pattern;

/** One kept-alive HTTP/1.1 connection on loopback. A full client would take much of the two cores that it is to measure. */
final class Wire implements AutoCloseable {
    private final Socket socket;
    private final InputStream in;

    record Answer(int status, String body) {
        Answer expect(int wanted) {
            if (status != wanted) {
                throw new IllegalStateException("Expected " + wanted + ", and got " + status + " " + body);
            }
            return this;
        }

        int number(String name) {
            return Integer.parseInt(Pattern.compile("\"" + name + "\":(\\d+)")
                    .matcher(body)
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group(1));
        }

        /** The first string with that name. */
        String field(String name) {
            int start = body.indexOf("\"" + name + "\":\"") + name.length() + 4;
            return body.substring(start, body.indexOf('"', start));
        }
    }

    Wire(int port) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(60_000);
        in = new BufferedInputStream(socket.getInputStream(), 4096);
    }

    Answer get(String path, String token) throws IOException {
        return send("GET", path, token, null, "");
    }

    Answer post(String path, String token, String body) throws IOException {
        return send("POST", path, token, null, body);
    }

    Answer send(String method, String path, String token, String key, String body) throws IOException {
        int status = ask(method, path, token, key, body);
        int length = 0;
        boolean chunked = false;
        for (var header = line(); !header.isEmpty(); header = line()) {
            if (header.regionMatches(true, 0, "content-length:", 0, 15)) {
                length = Integer.parseInt(header.substring(15).strip());
            }
            chunked |= header.equalsIgnoreCase("transfer-encoding: chunked");
        }
        return new Answer(status, chunked ? chunks() : text(length));
    }

    /** Reads no more than the status, as for a stream. The body must be ASCII. */
    int ask(String method, String path, String token, String key, String body) throws IOException {
        var request = method + " /api/v1" + path + " HTTP/1.1\r\nHost: localhost\r\n"
                + (token == null ? "" : "Authorization: Bearer " + token + "\r\n")
                + (key == null ? "" : "Idempotency-Key: " + key + "\r\n") + "Content-Length: " + body.length()
                + "\r\n\r\n" + body;
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return Integer.parseInt(line().substring(9, 12));
    }

    /** Returns the new player's token. */
    String signUp() throws IOException {
        return post(
                        "/players",
                        null,
                        "{\"name\":\"" + Client.freshName() + "\",\"password\":\"" + Client.PASSWORD + "\"}")
                .expect(201)
                .field("token");
    }

    private String chunks() throws IOException {
        var body = new StringBuilder();
        for (int size = -1; size != 0; line()) {
            size = Integer.parseInt(line(), 16);
            body.append(text(size));
        }
        return body.toString();
    }

    private String text(int length) throws IOException {
        var bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return new String(bytes, UTF_8);
    }

    private String line() throws IOException {
        var line = new StringBuilder();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                throw new EOFException();
            }
            line.append((char) next);
        }
        return line.toString().strip();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
