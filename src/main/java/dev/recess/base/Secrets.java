package dev.recess.base;

import java.util.Base64;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes ids, codes, tokens and seeds. */
public final class Secrets {

    /** The digits of a join code or a seat code. */
    public static final int CODE_LENGTH = 8;

    private static final Pattern TOKEN = Pattern.compile("([\\w-]{16})\\.[\\w-]{32}");
    private static final Pattern CODE = Pattern.compile("[0-9]{" + CODE_LENGTH + "}");

    private final RandomGenerator random;

    public Secrets(RandomGenerator random) {
        this.random = random;
    }

    /** The room that a token or a private link's key names, or null if it is not of that form. */
    public static @Nullable String roomOf(String token) {
        Matcher form = TOKEN.matcher(token);
        return form.matches() ? form.group(1) : null;
    }

    public static boolean looksLikeCode(String code) {
        return CODE.matcher(code).matches();
    }

    public String roomId() {
        return text(12);
    }

    public String token(String room) {
        return room + "." + text(24);
    }

    public String seed() {
        return text(24);
    }

    /** Eight digits, of which the first is no zero for a spreadsheet or a child to drop. */
    public String code() {
        int lowest = (int) Math.pow(10, CODE_LENGTH - 1);
        return String.valueOf(random.nextInt(lowest, 10 * lowest));
    }

    /** For a pause that must differ from node to node. */
    public int below(int bound) {
        return random.nextInt(bound);
    }

    private String text(int bytes) {
        byte[] secret = new byte[bytes];
        random.nextBytes(secret);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(secret);
    }
}
