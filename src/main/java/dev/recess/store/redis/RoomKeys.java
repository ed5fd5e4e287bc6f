package dev.recess.store.redis;

/** The names of one room's keys. They share a hash tag, so a cluster keeps them together and one script can use all. */
record RoomKeys(String room) {

    /** A hash of each part's revision. */
    String revisions() {
        return named("revisions");
    }

    /** A hash of each part's body, with the room's code and expiry. */
    String parts() {
        return named("parts");
    }

    /** A hash of the members that are present on each node. */
    String presence() {
        return named("presence");
    }

    /** The last reported time of the room's clock. */
    String clock() {
        return named("clock");
    }

    /** The idempotency key of a node's last write. One is enough, since a node writes to a room one change at a time. */
    String lastWrite(String node) {
        return named("receipt:" + node);
    }

    String channel() {
        return named("changed");
    }

    private String named(String key) {
        return "recess:{room:" + room + "}:" + key;
    }
}
