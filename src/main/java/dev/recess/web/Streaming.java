package dev.recess.web;

import jakarta.servlet.http.HttpServletRequest;

/** Marks a response that is too large to buffer. Its writes wait for the client, so its route must bound how many run at once. */
public final class Streaming {

    /** The request attribute that is set. */
    public static final String ATTRIBUTE = Streaming.class.getName();

    private Streaming() {}

    /** Call it before the first write. */
    public static void enable(HttpServletRequest request) {
        request.setAttribute(ATTRIBUTE, true);
    }
}
