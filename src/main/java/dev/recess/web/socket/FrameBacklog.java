package dev.recess.web.socket;

import java.util.concurrent.atomic.AtomicLong;

/** The memory of frames that wait behind another from the same socket, over all sockets. */
final class FrameBacklog {

    /** About what a decoded frame takes beside its text. */
    private static final int OVERHEAD = 1_024;

    private final long most;
    private final AtomicLong bytes = new AtomicLong();

    FrameBacklog(long most) {
        this.most = most;
    }

    /** False, with nothing counted, if there is no room. */
    boolean add(int size) {
        if (bytes.addAndGet(size + OVERHEAD) <= most) {
            return true;
        }
        remove(size);
        return false;
    }

    void remove(int size) {
        bytes.addAndGet(-size - OVERHEAD);
    }
}
