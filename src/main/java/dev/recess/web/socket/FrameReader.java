package dev.recess.web.socket;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.web.memory.Weights;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.jetty.websocket.api.exceptions.MessageTooLargeException;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.Message;
import org.springframework.messaging.simp.stomp.BufferingStompDecoder;
import org.springframework.messaging.simp.stomp.StompCommand;
import org.springframework.messaging.simp.stomp.StompDecoder;
import org.springframework.messaging.simp.stomp.StompHeaderAccessor;

/** Joins one socket's pieces of text or bytes into WebSocket messages, and those into STOMP frames. Not thread-safe. */
final class FrameReader {

    private static final StompDecoder DECODER = new StompDecoder();

    /** All of a message's frames are decoded at once, and each takes a hundred times the bytes of the shortest. */
    private static final int MOST_FRAMES_IN_MESSAGE = 2_048;

    /** An unfinished frame is parsed again with each message. This bounds that work, in frames of the largest size. */
    private static final int MOST_PARSES = 64;

    /** Jetty keeps a buffer for decoding UTF-8 until a message ends. */
    private static final int JETTY_BUFFER = 8_192;

    private final BufferingStompDecoder decoder;
    private @Nullable ByteArrayOutputStream unfinishedMessage;
    private long unfinishedFrameWeight;
    private long bytesParsedAgain;

    FrameReader(int largest) {
        decoder = new BufferingStompDecoder(DECODER, largest);
    }

    /**
     * The frames that this piece completes, without heartbeats.
     *
     * @throws MessageTooLargeException if one WebSocket message is over the limit
     * @throws Refusal if a frame is too large or is not STOMP
     */
    List<ClientFrame> read(byte[] bytes, boolean endsMessage) {
        ByteArrayOutputStream message = unfinishedMessage;
        if (bytes.length + (message == null ? 0 : message.size()) > decoder.getBufferSizeLimit()) {
            throw new MessageTooLargeException("Message too large");
        }
        if (message == null) {
            if (endsMessage) {
                return decode(bytes);
            }
            message = new ByteArrayOutputStream();
        }
        message.writeBytes(bytes);
        unfinishedMessage = endsMessage ? null : message;
        return endsMessage ? decode(message.toByteArray()) : List.of();
    }

    /** The heap that unfinished input takes. The message's buffer grows by doubling. */
    long weight() {
        return unfinishedFrameWeight + (unfinishedMessage == null ? 0 : JETTY_BUFFER + 2L * unfinishedMessage.size());
    }

    private List<ClientFrame> decode(byte[] message) {
        int before = decoder.getBufferSize();
        bytesParsedAgain += before;
        if (bytesParsedAgain > (long) MOST_PARSES * decoder.getBufferSizeLimit() || hasTooManyFrames(message)) {
            throw new Refusal(ErrorCode.RATE_LIMITED);
        }
        List<Message<byte[]>> decoded;
        try {
            decoded = decoder.decode(ByteBuffer.wrap(message));
        } catch (RuntimeException unreadable) {
            int size = Math.max(
                    decoder.getBufferSize(), Objects.requireNonNullElse(decoder.getExpectedContentLength(), 0));
            throw size > decoder.getBufferSizeLimit()
                    ? new Refusal(ErrorCode.TOO_LARGE)
                    : new Refusal(ErrorCode.INVALID_REQUEST, "refusal.not-stomp");
        }
        if (!decoded.isEmpty()) {
            // The decoder keeps the whole array that the start of the next frame is in.
            unfinishedFrameWeight = before;
            bytesParsedAgain = 0;
        }
        unfinishedFrameWeight =
                decoder.getBufferSize() == 0 ? 0 : unfinishedFrameWeight + message.length + Weights.PIECE;
        return frames(decoded);
    }

    /** A frame has a NUL and two line ends at least. NULs alone prove nothing, since a body may be full of them. */
    private static boolean hasTooManyFrames(byte[] message) {
        int nuls = 0;
        int lineEnds = 0;
        for (byte next : message) {
            nuls += next == 0 ? 1 : 0;
            lineEnds += next == '\n' ? 1 : 0;
        }
        return Math.min(nuls, lineEnds / 2) > MOST_FRAMES_IN_MESSAGE;
    }

    private static List<ClientFrame> frames(List<Message<byte[]>> decoded) {
        List<ClientFrame> frames = new ArrayList<>(decoded.size());
        for (Message<byte[]> each : decoded) {
            StompHeaderAccessor headers =
                    Objects.requireNonNull(StompHeaderAccessor.getAccessor(each, StompHeaderAccessor.class));
            StompCommand command = headers.getCommand();
            if (command != null) {
                frames.add(ClientFrame.of(command, headers, each.getPayload()));
            }
        }
        return frames;
    }
}
