package dev.recess.web.socket;

import java.util.Locale;

/**
 * What a socket keeps of its HTTP request.
 *
 * @param address the client's. Behind a proxy, the socket itself knows only the proxy's.
 * @param weight the heap that the socket takes while nothing is unfinished or unsent
 */
record Handshake(Locale language, String address, long weight) {}
