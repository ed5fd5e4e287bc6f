package dev.recess.room.live;

import dev.recess.base.Timers;
import dev.recess.room.Member;
import dev.recess.room.Members;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which members of a room this node is hearing from. The room's saved record of who is away follows it. A node marks a
 * member as present only if it hears them itself, and as away only if no node does, so two nodes never undo each other.
 * All times are monotonic.
 */
final class Presence {

    private static final long AFTER_REQUEST_MILLIS = 30_000;

    /** Long enough for a reload. */
    private static final long AFTER_SOCKET_MILLIS = 5_000;

    /** A little more than the pause between two polls. */
    private static final long FRESH_MILLIS = 1_500;

    private final Map<String, Contact> contacts = new HashMap<>();

    /** As of the last exchange with the other nodes. */
    private Set<String> presentOnAnyNode = Set.of();

    private static final class Contact {
        final List<Subscriber> sockets = new ArrayList<>(1);
        long presentUntil = Timers.LONG_AGO;
        long expectedUntil = Timers.LONG_AGO;
        long heardAt = Timers.LONG_AGO;
        long polledAt = Timers.LONG_AGO;

        /** They have a socket open or are polling, so silence means that they are cut off. */
        boolean streaming;

        boolean streamingElsewhere;

        /** They did not answer a probe, or a command has marked them as away. Any sign of life ends it. */
        boolean unresponsive;

        boolean here(long now) {
            return !unresponsive && (!sockets.isEmpty() || now < presentUntil);
        }
    }

    /** Gives those of these members whom the record shows as present, say after a restart, the time to be heard from. */
    synchronized void expect(Stream<Member> members, long now) {
        members.filter(member -> !member.away())
                .forEach(member -> of(member.id()).expectedUntil = now + AFTER_REQUEST_MILLIS);
    }

    synchronized void request(String member, boolean poll, long now) {
        Contact known = of(member);
        known.presentUntil = now + AFTER_REQUEST_MILLIS;
        known.polledAt = poll ? now : known.polledAt;
        known.streaming = !known.sockets.isEmpty() || now - known.polledAt < AFTER_SOCKET_MILLIS;
        known.streamingElsewhere = false;
        heard(member, now);
    }

    synchronized void heard(String member, long now) {
        Contact known = of(member);
        known.heardAt = now;
        known.unresponsive = false;
    }

    /** Returns the member's oldest socket if this is one too many: that one is the likeliest to be dead. */
    synchronized @Nullable Subscriber connected(String member, Subscriber socket, int most, long now) {
        Contact known = of(member);
        known.sockets.add(socket);
        known.streaming = true;
        heard(member, now);
        return known.sockets.size() > most ? known.sockets.remove(0) : null;
    }

    synchronized void disconnected(String member, Subscriber socket, long now) {
        Contact known = contacts.get(member);
        if (known != null && known.sockets.remove(socket)) {
            known.presentUntil = Math.max(known.presentUntil, now + AFTER_SOCKET_MILLIS);
        }
    }

    synchronized boolean present(Member member, long now) {
        Contact known = of(member.id());
        return known.here(now)
                || (!member.away() && (now < known.expectedUntil || presentOnAnyNode.contains(member.id())));
    }

    /** Whether a timer may run out on this member now. Each node decides for those whom it hears itself. */
    synchronized boolean answering(String member, long now) {
        Contact known = of(member);
        return known.here(now)
                && (now - known.heardAt <= FRESH_MILLIS || !(known.streaming || known.streamingElsewhere));
    }

    /** Whom this node can reach, and whether each is streaming. */
    synchronized Map<String, Boolean> here(long now) {
        Map<String, Boolean> here = new HashMap<>();
        contacts.forEach((member, known) -> {
            if (known.here(now)) {
                here.put(member, known.streaming);
            }
        });
        return here;
    }

    /** Notes an exchange. Someone who leaves this node stays present until the next, which may find them on another. */
    synchronized void exchanged(Set<String> here, Map<String, Boolean> elsewhere) {
        presentOnAnyNode = new HashSet<>(here);
        presentOnAnyNode.addAll(elsewhere.keySet());
        elsewhere.forEach((member, streaming) -> of(member).streamingElsewhere |= streaming);
    }

    synchronized List<Subscriber> socketsOf(String member) {
        return List.copyOf(of(member).sockets);
    }

    synchronized void markUnresponsive(String member) {
        Contact known = of(member);
        known.unresponsive = true;
        known.expectedUntil = Timers.LONG_AGO;
    }

    /**
     * A member whom one change both unseats and marks as away, as opening a lesson does to a child at home, stays away until
     * heard from again. Otherwise the next sweep would undo that on the strength of an earlier request.
     */
    synchronized void followUnseated(Members before, Members after) {
        for (Member member : after.all().values()) {
            Member was = member.away() && member.table() == null ? before.find(member.id()) : null;
            if (was != null && !was.away() && was.table() != null) {
                markUnresponsive(member.id());
            }
        }
    }

    synchronized void keepOnly(Set<String> members) {
        contacts.keySet().retainAll(members);
    }

    synchronized boolean anySocket() {
        return contacts.values().stream().anyMatch(known -> !known.sockets.isEmpty());
    }

    private Contact of(String member) {
        return contacts.computeIfAbsent(member, id -> new Contact());
    }
}
