package dev.recess.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.http.HttpHeaders;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A bare connection to a loopback port, for what no client library would do: write nonsense, stall, or never read. */
public final class Tcp implements AutoCloseable {

    private static final int PATIENCE_MILLIS = 20_000;
    private static final int SMALL_WINDOW = 2_048;

    private final Socket socket = new Socket();

    public Tcp(int port) {
        try {
            socket.setReceiveBufferSize(SMALL_WINDOW);
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(PATIENCE_MILLIS);
            socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A member's subscribed WebSocket, from which nothing is read after the handshake. */
    public static Tcp deaf(int port, String token) {
        return webSocket(port)
                .text("CONNECT\nAuthorization:Bearer " + token + "\n\n\0")
                .askForViews();
    }

    /** A WebSocket that has sent nothing yet. */
    public static Tcp webSocket(int port) {
        Tcp client = new Tcp(port)
                .head(
                        "GET /ws HTTP/1.1",
                        "Host: 127.0.0.1",
                        "Upgrade: websocket",
                        "Connection: Upgrade",
                        "Sec-WebSocket-Version: 13",
                        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==");
        client.readHead();
        return client;
    }

    /** Subscribes afresh, which the server answers with whole views. */
    public Tcp askForViews() {
        return text("SUBSCRIBE\nid:s1\ndestination:/user/queue/views\n\n\0");
    }

    public Tcp head(String... lines) {
        return request(List.of(lines), new byte[0]);
    }

    /** @param head the first line and the headers, in which each character stands for one byte */
    public Tcp request(List<String> head, byte[] body) {
        byte[] start = (String.join("\r\n", head) + "\r\n\r\n").getBytes(StandardCharsets.ISO_8859_1);
        return write(ByteBuffer.allocate(start.length + body.length)
                .put(start)
                .put(body)
                .array());
    }

    /** A WebSocket text message of under 64 KB, masked with zeros. */
    public Tcp text(String message) {
        byte[] bytes = message.getBytes(StandardCharsets.UTF_8);
        ByteBuffer frame =
                ByteBuffer.allocate(bytes.length + (bytes.length < 126 ? 6 : 8)).put((byte) 0x81);
        if (bytes.length < 126) {
            frame.put((byte) (0x80 | bytes.length));
        } else {
            frame.put((byte) 0xFE).putShort((short) bytes.length);
        }
        return write(frame.putInt(0).put(bytes).array());
    }

    public Tcp write(byte[] bytes) {
        try {
            socket.getOutputStream().write(bytes);
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The next answer. Its body ends where its length says, or else with the connection. */
    public Api.Reply reply() {
        List<String> head = readHead().lines().toList();
        Map<String, List<String>> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        head.stream()
                .skip(1)
                .map(line -> line.split(":", 2))
                .forEach(field -> fields.computeIfAbsent(field[0], name -> new ArrayList<>())
                        .add(field[1]));
        HttpHeaders headers = HttpHeaders.of(fields, (name, value) -> true);
        try {
            byte[] body = socket.getInputStream()
                    .readNBytes((int) headers.firstValueAsLong("Content-Length").orElse(Integer.MAX_VALUE));
            return new Api.Reply(
                    Integer.parseInt(head.get(0).split(" ")[1]), headers, new String(body, StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The next answer's first line and headers. Its body stays unread. */
    public String readHead() {
        StringBuilder head = new StringBuilder();
        try {
            while (head.indexOf("\r\n\r\n", head.length() - 4) < 0) {
                int next = socket.getInputStream().read();
                if (next < 0) {
                    throw new IOException("The server hung up after: " + head);
                }
                head.append((char) next);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return head.toString().strip();
    }
}
