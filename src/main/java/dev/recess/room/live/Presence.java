package dev.recess.room.live;

import dev.recess.room.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who in one room can be reached. This is what the server has heard; the room's record follows it. Only a sign of life
 * on this node brings a member back, and anyone's word keeps them from going away, so two nodes never undo each other.
 */
final class Presence {

    private static final long AFTER_REQUEST_MILLIS = 30_000;

    /** Long enough for a reload. */
    private static final long AFTER_SOCKET_MILLIS = 5_000;

    /** A little more than the pause between two polls. */
    private static final long FRESH_MILLIS = 1_500;

    private final Map<String, Signs> signs = new HashMap<>();

    /** Those whom any node had at the last roll call. */
    private Set<String> vouchedFor = Set.of();

    private static final class Signs {
        final List<Subscriber> sockets = new ArrayList<>(1);
        long presentUntil;
        long expectedUntil;
        long heardAt;
        long polledAt;

        /** They keep a socket or a poll going, so their silence means something. */
        boolean chatty;

        boolean chattyElsewhere;

        /** They did not answer a probe. */
        boolean silent;

        boolean here(long now) {
            return !silent && (!sockets.isEmpty() || now < presentUntil);
        }
    }

    /** Gives someone whom the record shows as present, say after a restart, the time to be heard from. */
    synchronized void expect(String member, long now) {
        of(member).expectedUntil = now + AFTER_REQUEST_MILLIS;
    }

    synchronized void request(String member, boolean poll, long now) {
        Signs known = of(member);
        known.presentUntil = now + AFTER_REQUEST_MILLIS;
        known.polledAt = poll ? now : known.polledAt;
        known.chatty = !known.sockets.isEmpty() || now - known.polledAt < AFTER_SOCKET_MILLIS;
        known.chattyElsewhere = false;
        heard(member, now);
    }

    synchronized void heard(String member, long now) {
        Signs known = of(member);
        known.heardAt = now;
        known.silent = false;
    }

    /** Returns the member's oldest socket if this is one too many: that one is the likeliest to be dead. */
    synchronized @Nullable Subscriber connected(String member, Subscriber socket, int most, long now) {
        Signs known = of(member);
        known.sockets.add(socket);
        known.chatty = true;
        heard(member, now);
        return known.sockets.size() > most ? known.sockets.remove(0) : null;
    }

    synchronized void disconnected(String member, Subscriber socket, long now) {
        Signs known = signs.get(member);
        if (known != null && known.sockets.remove(socket)) {
            known.presentUntil = Math.max(known.presentUntil, now + AFTER_SOCKET_MILLIS);
        }
    }

    synchronized boolean present(Member member, long now) {
        Signs known = of(member.id());
        return known.here(now) || (!member.away() && (now < known.expectedUntil || vouchedFor.contains(member.id())));
    }

    /** Whether a timer may run out on this member now. Each node answers for those whom it hears itself. */
    synchronized boolean answering(String member, long now) {
        Signs known = of(member);
        return known.here(now) && (now - known.heardAt <= FRESH_MILLIS || !(known.chatty || known.chattyElsewhere));
    }

    /** Whom this node can reach, and whether each is chatty. */
    synchronized Map<String, Boolean> here(long now) {
        Map<String, Boolean> here = new HashMap<>();
        signs.forEach((member, known) -> {
            if (known.here(now)) {
                here.put(member, known.chatty);
            }
        });
        return here;
    }

    /** Notes a roll call. Someone who leaves this node stays present until the next, which may find them on another. */
    synchronized void called(Set<String> here, Map<String, Boolean> elsewhere) {
        vouchedFor = new HashSet<>(here);
        vouchedFor.addAll(elsewhere.keySet());
        elsewhere.forEach((member, chatty) -> of(member).chattyElsewhere |= chatty);
    }

    synchronized List<Subscriber> socketsOf(String member) {
        return List.copyOf(of(member).sockets);
    }

    synchronized void giveUpOn(String member) {
        Signs known = of(member);
        known.silent = true;
        known.expectedUntil = 0;
    }

    synchronized void keepOnly(Set<String> members) {
        signs.keySet().retainAll(members);
    }

    synchronized boolean anySocket() {
        return signs.values().stream().anyMatch(known -> !known.sockets.isEmpty());
    }

    private Signs of(String member) {
        return signs.computeIfAbsent(member, id -> new Signs());
    }
}
