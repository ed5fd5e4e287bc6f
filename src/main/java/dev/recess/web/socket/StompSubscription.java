package dev.recess.web.socket;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.Games;
import dev.recess.room.view.View;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One of a client's subscriptions to its views.
 *
 * @param clientAcks whether the client acknowledges messages, for which it needs their {@code ack} header
 * @param sent null unless it has asked for partial views
 */
record StompSubscription(
        String id, boolean clientAcks, @Nullable SentViews sent) {

    static final String DESTINATION = "/user/queue/views";

    private static final int LONGEST_ID = 256;

    /** What a SUBSCRIBE frame asks for. Its {@code id} is optional, as in STOMP 1.0. */
    static StompSubscription of(ClientFrame frame, Games games) {
        if (!DESTINATION.equals(frame.header("destination"))) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.destination");
        }
        String id = Objects.requireNonNullElse(frame.header("id"), "0");
        if (id.length() > LONGEST_ID) {
            throw new Refusal(ErrorCode.TOO_LARGE);
        }
        String ack = frame.header("ack");
        return new StompSubscription(
                id,
                "client".equals(ack) || "client-individual".equals(ack),
                "true".equals(frame.header("partial")) ? new SentViews(games) : null);
    }

    /** The message for a view, which this subscription is then taken to hold. */
    Object next(View view) {
        return sent == null ? view : sent.next(view);
    }
}
