package dev.recess.lists.file;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * The text of a file, in the encoding that the teacher chose or else the one that ICU detects.
 *
 * @param chosen whether the encoding is the teacher's choice
 */
record DecodedText(String text, Charset charset, boolean chosen) {
    static DecodedText of(byte[] file, @Nullable Charset chosen) {
        Charset charset = chosen == null ? detect(file) : chosen;
        return new DecodedText(new String(file, charset).replace("\uFEFF", ""), charset, chosen != null);
    }

    /** Whether the same bytes could well be another text: in a code page, or in UTF-16 without even a line end. */
    boolean ambiguous() {
        return charset.name().startsWith("UTF-")
                ? charset.name().startsWith("UTF-16") && text.chars().allMatch(c -> c >= 0x80)
                : text.chars().anyMatch(c -> c >= 0x80);
    }

    private static Charset detect(byte[] file) {
        CharsetMatch match = new CharsetDetector().setText(file).detect();
        // Bytes that fit no encoding show as replacement characters. Java knows ISO-8859-8-I without its suffix.
        return match == null
                ? StandardCharsets.UTF_8
                : Charset.forName(match.getName().replaceFirst("-I$", ""));
    }
}
