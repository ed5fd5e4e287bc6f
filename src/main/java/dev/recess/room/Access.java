package dev.recess.room;

import dev.recess.base.BoundedLists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One member's credentials. Every secret is kept as its hash.
 *
 * @param key the secret of a private link, which can be traded for a token any number of times
 * @param joinId the id of the request that joined, which may be sent again for a minute
 */
public record Access(
        List<String> tokens,
        @Nullable String key,
        @Nullable TimedSecret joinId,
        @Nullable TimedSecret seatCode) {

    public static final Access NONE = new Access(List.of(), null, null, null);

    private static final int MOST_TOKENS = 16;

    /** A secret that works until a given time. */
    public record TimedSecret(String hash, long until) {

        public static boolean matches(@Nullable TimedSecret secret, String hash, long now) {
            return secret != null && now < secret.until() && secret.hash().equals(hash);
        }

        private static @Nullable TimedSecret shifted(@Nullable TimedSecret secret, long millis) {
            return secret == null ? null : new TimedSecret(secret.hash(), secret.until() + millis);
        }
    }

    public Access withToken(String hash) {
        return new Access(BoundedLists.add(tokens, hash, MOST_TOKENS), key, joinId, seatCode);
    }

    /** Revokes everything but this token and the private link. */
    public Access onlyToken(String hash) {
        return onlyTokens(List.of(hash));
    }

    public Access onlyTokens(List<String> hashes) {
        return new Access(hashes, key, null, null);
    }

    public Access withKey(String hash) {
        return new Access(tokens, hash, joinId, seatCode);
    }

    public Access withJoinId(TimedSecret secret) {
        return new Access(tokens, key, secret, seatCode);
    }

    public Access withSeatCode(@Nullable TimedSecret secret) {
        return new Access(tokens, key, joinId, secret);
    }

    Access shifted(long millis) {
        return new Access(tokens, key, TimedSecret.shifted(joinId, millis), TimedSecret.shifted(seatCode, millis));
    }
}
