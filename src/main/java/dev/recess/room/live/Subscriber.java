package dev.recess.room.live;

import dev.recess.base.Refusal;
import dev.recess.room.view.View;

/** A member's open connection. No call may block. */
public interface Subscriber {

    void send(View view);

    /** Pings the client. Its answer is to be reported to {@link MemberSession#heard}. */
    void probe();

    /** Tells the client why, and ends the connection. */
    void close(Refusal reason);
}
