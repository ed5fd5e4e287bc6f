package dev.recess.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** A STOMP client on a real socket, plain enough to send what no library would. */
public final class Stomp implements WebSocket.Listener, AutoCloseable {

    private static final int PATIENCE_SECONDS = 20;
    private static final String SUBSCRIBED = "awaited-subscription";

    private final BlockingQueue<Frame> frames = new LinkedBlockingQueue<>();
    private final StringBuilder unfinished = new StringBuilder();
    private final CompletableFuture<Integer> closed = new CompletableFuture<>();
    private final AtomicInteger heartbeats = new AtomicInteger();
    private final AtomicInteger pings = new AtomicInteger();
    private final CompletableFuture<Void> subscribed = new CompletableFuture<>();
    private volatile CompletableFuture<Void> pong = new CompletableFuture<>();
    private volatile Consumer<JsonNode> onMessage;
    private volatile boolean reading = true;
    private WebSocket socket;

    public record Frame(String command, Map<String, String> headers, String body) {

        public JsonNode json() {
            return Json.MAPPER.readTree(body);
        }
    }

    /** @param headers of the handshake, as names and values in turn */
    public static Stomp open(Api api, String... headers) {
        Stomp client = new Stomp();
        // Whoever waits for a frame learns at once that none will come.
        client.closed.thenAccept(status -> client.frames.add(new Frame("CLOSED", Map.of(), "closed with " + status)));
        WebSocket.Builder builder = api.http().newWebSocketBuilder();
        for (int index = 0; index < headers.length; index += 2) {
            builder.header(headers[index], headers[index + 1]);
        }
        client.socket = builder.buildAsync(URI.create(api.url().replaceFirst("http", "ws") + "/ws"), client)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
        return client;
    }

    public Stomp connect(String token) {
        raw("CONNECT\naccept-version:1.2\nAuthorization:Bearer " + token + "\n\n\0");
        assertThat(next().command()).isEqualTo("CONNECTED");
        return this;
    }

    public Stomp subscribe() {
        return raw("SUBSCRIBE\nid:s1\ndestination:/user/queue/views\n\n\0");
    }

    /** Subscribes, and waits until the server has done so. The first views stay to be read. */
    public Stomp subscribeAndWait() {
        raw("SUBSCRIBE\nid:s1\ndestination:/user/queue/views\nreceipt:" + SUBSCRIBED + "\n\n\0");
        return awaitUnlessClosed(subscribed);
    }

    /**
     * Waits until the server has read all that this client has sent, its automatic pongs included. It uses a WebSocket
     * ping, which Jetty answers in turn and which, unlike any STOMP frame, is no sign of life to the server.
     */
    public Stomp roundTrip() {
        pong = new CompletableFuture<>();
        socket.sendPing(ByteBuffer.allocate(0)).join();
        return awaitUnlessClosed(pong);
    }

    public synchronized Stomp raw(String text) {
        socket.sendText(text, true).join();
        return this;
    }

    public synchronized Stomp binary(byte[] message) {
        socket.sendBinary(ByteBuffer.wrap(message), true).join();
        return this;
    }

    public WebSocket socket() {
        return socket;
    }

    public void send(String destination, Object body) {
        raw("SEND\ndestination:" + destination + "\n\n" + body + "\0");
    }

    /** Sends a command, and gives the view or the refusal that answers it. */
    public JsonNode command(String type, Object... fields) {
        return ask("/app/commands", Json.of("id", Guest.newId(), "type", type).setAll(Json.of(fields)));
    }

    public JsonNode move(JsonNode table, JsonNode move) {
        return ask("/app/tables/" + table.path("id").asString() + "/moves", Guest.moveBody(table, move));
    }

    public JsonNode ask(String destination, JsonNode body) {
        send(destination, body);
        return until(message ->
                body.get("id").equals(message.get(message.has("code") && message.has("detail") ? "id" : "ack")));
    }

    public Frame next() {
        try {
            Frame frame = frames.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            assertThat(frame).as("a frame from the server").isNotNull();
            return frame;
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(stopped);
        }
    }

    /** Skips messages until one fits. */
    public JsonNode until(Predicate<JsonNode> wanted) {
        while (true) {
            Frame frame = next();
            assertThat(frame.command()).as(frame.body()).isEqualTo("MESSAGE");
            if (wanted.test(frame.json())) {
                return frame.json();
            }
        }
    }

    public JsonNode nextOfType(String type) {
        return until(message -> message.path("type").asString().equals(type));
    }

    /** Everything that the server has sent so far, found by asking for a receipt. */
    public List<JsonNode> drain() {
        raw("ACK\nid:none\nreceipt:drained\n\n\0");
        List<JsonNode> messages = new ArrayList<>();
        for (Frame frame = next(); !frame.command().equals("RECEIPT"); frame = next()) {
            messages.add(frame.json());
        }
        return messages;
    }

    /** The code of the ERROR frame with which the server closes this socket. */
    public String error() {
        Frame frame = next();
        while (frame.command().equals("MESSAGE")) {
            frame = next();
        }
        assertThat(frame.command()).isEqualTo("ERROR");
        closeStatus();
        return frame.headers().get("message");
    }

    /** Waits for the socket to close. A dropped one has status 1006. */
    public int closeStatus() {
        return closed.copy().orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    public boolean isOpen() {
        return !closed.isDone();
    }

    public int heartbeats() {
        return heartbeats.get();
    }

    public int pings() {
        return pings.get();
    }

    /** From now on, hands each message to this as it arrives instead of keeping it. */
    public Stomp onMessage(Consumer<JsonNode> handler) {
        onMessage = handler;
        return this;
    }

    /** After at most one more message, takes nothing from the socket and answers no ping. */
    public void stopReading() {
        reading = false;
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        if ("\n".contentEquals(text) && unfinished.isEmpty()) {
            heartbeats.incrementAndGet();
        } else {
            unfinished.append(text);
        }
        for (int end = unfinished.indexOf("\0"); end >= 0; end = unfinished.indexOf("\0")) {
            deliver(parse(unfinished.substring(0, end)));
            unfinished.delete(0, end + 1);
        }
        return readOn(from);
    }

    @Override
    public CompletionStage<?> onPing(WebSocket from, ByteBuffer message) {
        pings.incrementAndGet();
        return readOn(from);
    }

    @Override
    public CompletionStage<?> onPong(WebSocket from, ByteBuffer message) {
        pong.complete(null);
        return readOn(from);
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        closed.complete(status);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable failure) {
        closed.complete(1006);
    }

    @Override
    public void close() {
        socket.abort();
    }

    private Stomp awaitUnlessClosed(CompletableFuture<?> answer) {
        CompletableFuture.anyOf(answer, closed)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
        return this;
    }

    private CompletionStage<?> readOn(WebSocket from) {
        if (reading) {
            from.request(1);
        }
        return null;
    }

    private void deliver(Frame frame) {
        if (SUBSCRIBED.equals(frame.headers().get("receipt-id"))) {
            subscribed.complete(null);
        } else if (onMessage != null && frame.command().equals("MESSAGE")) {
            onMessage.accept(frame.json());
        } else {
            frames.add(frame);
        }
    }

    private static Frame parse(String text) {
        String[] parts = text.split("\n\n", 2);
        List<String> lines = parts[0].lines().toList();
        Map<String, String> headers = new HashMap<>();
        lines.stream().skip(1).map(line -> line.split(":", 2)).forEach(header -> headers.put(header[0], header[1]));
        return new Frame(lines.get(0), headers, parts[1]);
    }
}
