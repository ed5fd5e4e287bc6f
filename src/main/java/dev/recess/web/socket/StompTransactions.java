package dev.recess.web.socket;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.web.memory.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One client's open transactions, which hold SEND frames until COMMIT. Only {@link #close} is thread-safe. */
final class StompTransactions {

    private static final int MOST_OPEN = 8;

    /** Over all transactions. It is below the default rate limit, so that a full one can be committed. */
    private static final int MOST_SENDS = 16;

    /** By name: the BEGIN frame, and then the SEND frames in order. */
    private final Map<String, List<ClientFrame>> open = new HashMap<>();

    private final Budget.Holder holder;
    private final long mostBytes;

    /** @param holder counts the frames' heap, and ends the session if it is evicted */
    StompTransactions(Budget.Holder holder, long mostBytes) {
        this.holder = holder;
        this.mostBytes = mostBytes;
    }

    void begin(ClientFrame begin) {
        String name = begin.transaction();
        if (name == null || open.containsKey(name)) {
            throw misnamed();
        }
        open.put(name, new ArrayList<>(List.of(begin)));
        account();
    }

    void add(ClientFrame send) {
        // A wrong destination is refused now, so that it cannot end a commit half way.
        send.table();
        framesOf(send).add(send);
        account();
    }

    /** The SEND frames of the transaction that this frame names. They stay counted until {@link #end}. */
    List<ClientFrame> sends(ClientFrame commit) {
        return framesOf(commit).stream().skip(1).toList();
    }

    void end(ClientFrame commitOrAbort) {
        if (open.remove(commitOrAbort.transaction()) == null) {
            throw misnamed();
        }
        account();
    }

    void close() {
        holder.close();
    }

    private List<ClientFrame> framesOf(ClientFrame naming) {
        List<ClientFrame> frames = open.get(naming.transaction());
        if (frames == null) {
            throw misnamed();
        }
        return frames;
    }

    private void account() {
        List<ClientFrame> all = open.values().stream().flatMap(List::stream).toList();
        if (open.size() > MOST_OPEN
                || all.size() - open.size() > MOST_SENDS
                || all.stream().mapToLong(ClientFrame::size).sum() > mostBytes) {
            throw new Refusal(ErrorCode.TOO_LARGE);
        }
        holder.hold(all.stream().mapToLong(ClientFrame::weight).sum());
    }

    private static Refusal misnamed() {
        return new Refusal(ErrorCode.INVALID_REQUEST, "refusal.transaction");
    }
}
