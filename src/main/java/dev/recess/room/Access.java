package dev.recess.room;

import dev.recess.base.BoundedLists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ways to act as one member. Every secret is kept as its hash.
 *
 * @param key the secret of a private link, which can be traded for a token any number of times
 * @param joinId the id of the request that joined, which may be sent again for a minute
 */
public record Access(
        List<String> tokens,
        @Nullable String key,
        @Nullable Pass joinId,
        @Nullable Pass seatCode) {

    public static final Access NONE = new Access(List.of(), null, null, null);

    private static final int MOST_TOKENS = 16;

    /** A secret that works until a given time. */
    public record Pass(String hash, long until) {

        public static boolean opens(@Nullable Pass pass, String hash, long now) {
            return pass != null && now < pass.until() && pass.hash().equals(hash);
        }
    }

    public Access withToken(String hash) {
        return new Access(BoundedLists.add(tokens, hash, MOST_TOKENS), key, joinId, seatCode);
    }

    /** Ends every way in but this token and the private link. */
    public Access onlyToken(String hash) {
        return new Access(List.of(hash), key, null, null);
    }

    public Access withKey(String hash) {
        return new Access(tokens, hash, joinId, seatCode);
    }

    public Access withJoinId(Pass pass) {
        return new Access(tokens, key, pass, seatCode);
    }

    public Access withSeatCode(Pass pass) {
        return new Access(tokens, key, joinId, pass);
    }
}
