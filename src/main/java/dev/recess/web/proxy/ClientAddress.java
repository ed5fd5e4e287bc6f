package dev.recess.web.proxy;

/**
 * A controller parameter for what limits count a request against.
 *
 * @param id stands for the client's address, or for IPv6 the network that one household gets
 */
public record ClientAddress(String id) {}
