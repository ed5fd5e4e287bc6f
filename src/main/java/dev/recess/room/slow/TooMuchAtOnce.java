package dev.recess.room.slow;

import dev.recess.room.Room;
import java.util.function.UnaryOperator;

/**
 * Thrown by a change that would have to hold too many cold records. Its first batch is saved as a change of its own,
 * and it then runs again. So each batch must leave the room sound, and leave less to do.
 */
public final class TooMuchAtOnce extends RuntimeException {

    private static final long serialVersionUID = 1;

    private final transient UnaryOperator<Room> batch;

    public TooMuchAtOnce(UnaryOperator<Room> batch) {
        super(null, null, false, false);
        this.batch = batch;
    }

    public UnaryOperator<Room> batch() {
        return batch;
    }
}
