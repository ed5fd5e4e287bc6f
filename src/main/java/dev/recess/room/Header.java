package dev.recess.room;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.recess.base.Maps;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A room's own record: everything that a move at one table leaves alone.
 *
 * @param version rises with every change but a move, and is the room view's version
 * @param plan what latecomers are dealt, in an activity that seats them
 * @param kindState null in a friends' room
 * @param issued how many table and list ids have been given out
 */
public record Header(
        String id,
        long version,
        String code,
        Set<Switch> switches,
        Members members,
        @Nullable Plan plan,
        @JsonProperty("lesson") @Nullable KindState kindState,
        int issued) {

    public boolean on(Switch which) {
        return switches.contains(which);
    }

    public Header with(Switch which, boolean on) {
        Set<Switch> next = EnumSet.noneOf(Switch.class);
        next.addAll(switches);
        boolean changed = on ? next.add(which) : next.remove(which);
        return changed
                ? new Header(id, version, code, Collections.unmodifiableSet(next), members, plan, kindState, issued)
                : this;
    }

    public Header with(Members next) {
        return Maps.same(next, members) ? this : new Header(id, version, code, switches, next, plan, kindState, issued);
    }

    public Header with(KindState next) {
        return new Header(id, version, code, switches, members, plan, next, issued);
    }

    public Header withPlan(@Nullable Plan next) {
        return new Header(id, version, code, switches, members, next, kindState, issued);
    }

    public Header withId(String next) {
        return new Header(next, version, code, switches, members, plan, kindState, issued);
    }

    public Header withCode(String next) {
        return new Header(id, version, next, switches, members, plan, kindState, issued);
    }

    public Header withVersion(long next) {
        return new Header(id, next, code, switches, members, plan, kindState, issued);
    }

    /** Counts one more id as given out: the new value of {@link #issued}. */
    public Header withNextId() {
        return new Header(id, version, code, switches, members, plan, kindState, issued + 1);
    }
}
