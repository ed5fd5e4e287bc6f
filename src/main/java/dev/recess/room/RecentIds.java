package dev.recess.room;

import dev.recess.base.BoundedLists;
import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ids of a member's last accepted actions, oldest first.  They are idempotency keys. */
public record RecentIds(List<String> ids) {

    static final RecentIds NONE = new RecentIds(List.of());

    private static final int KEPT = 8;
    private static final int LONGEST = 64;

    /** The {@code id} field of an action. */
    public static String read(Fields fields) {
        return checked(fields.text("id"));
    }

    public static String checked(String id) {
        if (id.isEmpty() || id.length() > LONGEST) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.id-length", LONGEST);
        }
        return id;
    }

    public boolean contains(String id) {
        return ids.contains(id);
    }

    public @Nullable String last() {
        return ids.isEmpty() ? null : ids.get(ids.size() - 1);
    }

    RecentIds with(String id) {
        return new RecentIds(BoundedLists.add(ids, id, KEPT));
    }
}
