package dev.recess.web.security;

import dev.recess.base.Sha256;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;

/** Reads and compares the secrets that clients present. */
public final class BearerTokens {

    private static final String SCHEME = "Bearer ";

    private BearerTokens() {}

    /** The token of an {@code Authorization} header, or the empty string, which opens nothing. */
    public static String token(@Nullable String header) {
        boolean bearer = header != null && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length());
        return header != null && bearer ? header.substring(SCHEME.length()).strip() : "";
    }

    /** Takes the same time however much of the secret was guessed. */
    public static boolean matches(String secret, String given) {
        return MessageDigest.isEqual(
                Sha256.of(secret.getBytes(StandardCharsets.UTF_8)), Sha256.of(given.getBytes(StandardCharsets.UTF_8)));
    }
}
