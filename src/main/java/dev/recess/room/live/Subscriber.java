package dev.recess.room.live;

import dev.recess.base.Refusal;
import dev.recess.room.view.View;

/** A member's open connection. No call may block. */
public interface Subscriber {

    void show(View view);

    /** Asks for a sign of life, to be reported to {@link MemberSession#heard}. */
    void probe();

    /** Ends the connection. */
    void dismiss(Refusal reason);
}
