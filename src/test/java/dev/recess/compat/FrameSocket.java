package dev.recess.compat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A WebSocket that keeps all that happens to it in order, its opening and closing included. It unescapes nothing. */
final class FrameSocket implements WebSocket.Listener {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final String LAST = "end-of-step";

    private final BlockingQueue<Message> received = new LinkedBlockingQueue<>();
    private final StringBuilder unfinished = new StringBuilder();
    private WebSocket socket;
    private boolean connected;

    static FrameSocket open(int port, Map<String, String> headers) {
        WebSocket.Builder builder = HTTP.newWebSocketBuilder().connectTimeout(PATIENCE);
        headers.forEach((name, value) -> {
            if (name.equals("Sec-WebSocket-Protocol")) {
                builder.subprotocols(value);
            } else {
                builder.header(name, value);
            }
        });
        FrameSocket client = new FrameSocket();
        client.socket = builder.buildAsync(URI.create("ws://127.0.0.1:" + port + "/ws"), client)
                .join();
        return client;
    }

    /** A send fails if the server hangs up half way, and the answers then show why. */
    void send(String text) {
        socket.sendText(text, true).exceptionally(closed -> socket).join();
    }

    void send(byte[] bytes) {
        socket.sendBinary(ByteBuffer.wrap(bytes), true).join();
    }

    /** Waits for as many as are expected, and then for a receipt, which shows whether there were more. */
    List<Message> take(long expected) throws InterruptedException {
        List<Message> taken = new ArrayList<>();
        while (taken.size() < expected) {
            if (!takeOne(taken, PATIENCE)) {
                return taken;
            }
        }
        if (connected) {
            send("ACK\nid:none\nreceipt:" + LAST + "\n\n\0");
            while (connected && takeOne(taken, PATIENCE)) {
                if (taken.removeIf(frame -> LAST.equals(frame.headers().get("receipt-id")))) {
                    break;
                }
            }
        }
        return taken;
    }

    /** For recording, when nobody knows yet how many will come. */
    List<Message> takeUntilQuiet(Duration quiet) throws InterruptedException {
        List<Message> taken = new ArrayList<>();
        boolean more = true;
        while (more) {
            more = takeOne(taken, quiet);
        }
        return taken;
    }

    void abort() {
        socket.abort();
    }

    @Override
    public void onOpen(WebSocket opened) {
        if (!opened.getSubprotocol().isEmpty()) {
            received.add(new Message("opened", Map.of(), opened.getSubprotocol()));
        }
        opened.request(1);
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        unfinished.append(text);
        if (last) {
            received.add(frame(unfinished.toString()));
            unfinished.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        received.add(new Message("closed", Map.of(), String.valueOf(status)));
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable failure) {
        received.add(new Message("closed", Map.of(), "1006"));
    }

    private boolean takeOne(List<Message> taken, Duration patience) throws InterruptedException {
        Message next = received.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
        if (next != null) {
            taken.add(next);
            connected = next.head().equals("CONNECTED")
                    || (connected && !next.head().equals("closed"));
        }
        return next != null;
    }

    /** The release sends each frame as one text message, and simple clients rely on that. */
    private static Message frame(String text) {
        int blank = text.indexOf("\n\n");
        if (blank < 0 || text.indexOf('\0') != text.length() - 1) {
            return new Message("not-one-frame", Map.of(), text);
        }
        String[] lines = text.substring(0, blank).split("\n", -1);
        Map<String, String> headers = new TreeMap<>();
        for (int index = 1; index < lines.length; index++) {
            String[] header = lines[index].split(":", 2);
            headers.putIfAbsent(header[0], header[1]);
        }
        return new Message(lines[0], headers, text.substring(blank + 2, text.length() - 1));
    }
}
