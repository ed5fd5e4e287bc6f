package dev.recess.lists.file;

import dev.recess.lists.sheet.Phrase;
import dev.recess.lists.sheet.Question.Choice;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Text;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decodes text line by line, because a file that was added to on another computer can change its encoding. */
final class Encodings {

    private static final Charset WESTERN = Charset.forName("windows-1252");
    private static final List<String> LEGACY = List.of(
            "windows-1252",
            "x-MacRoman",
            "IBM850",
            "windows-1250",
            "windows-1251",
            "windows-1253",
            "windows-1254",
            "windows-1255",
            "windows-1256",
            "x-windows-874",
            "windows-31j",
            "GBK",
            "x-windows-949");
    /** What other code pages look like when read as Windows-1252. */
    private static final Pattern NOT_WESTERN =
            Pattern.compile("[À-ÿ]{4}|\\p{Ll}[À-ÞŠŽŒŸ]|\\p{L}[‚ƒ„†‡ˆ‰‹˜›”¡-³µ¶¸-¿]\\p{L}|\\p{L}[‚ƒ†‡ˆ‰]|\\uFFFD");

    private final byte[] file;
    private int at;
    private @Nullable Charset wide;

    private Encodings(byte[] file) {
        this.file = file;
    }

    static String decode(byte[] file, ReadContext reading) {
        Encodings western = new Encodings(file);
        List<byte[]> doubtful = new ArrayList<>();
        String text = western.read(WESTERN, doubtful);
        if (doubtful.isEmpty()) {
            return text;
        }
        Map<String, Choice> byLook = new LinkedHashMap<>();
        for (String name : LEGACY.stream().filter(Charset::isSupported).toList()) {
            String look = Text.shorten(Text.tidy(new String(doubtful.get(0), Charset.forName(name))), 40);
            byLook.putIfAbsent(look, Choice.of(name, "lists.choice.quoted", look));
        }
        String chosen = reading.ask("encoding", Phrase.of("lists.question.encoding"), List.copyOf(byLook.values()));
        return new Encodings(file).read(Charset.forName(chosen), doubtful);
    }

    private String read(Charset legacy, List<byte[]> doubtful) {
        StringBuilder text = new StringBuilder();
        while (at < file.length) {
            Charset charset = chooseWidth();
            int end = charset == null ? narrowLineEnd() : wideLineEnd(charset);
            byte[] line = Arrays.copyOfRange(file, at, end);
            Optional<String> unicode = charset == null ? utf8(line) : Optional.of(new String(line, charset));
            String decoded = unicode.orElseGet(() -> new String(line, legacy));
            if (unicode.isEmpty()
                    && doubtful.isEmpty()
                    && NOT_WESTERN.matcher(decoded).find()) {
                doubtful.add(line);
            }
            text.append(decoded);
            at = end;
        }
        return text.toString().replace("\uFEFF", "");
    }

    /** Passes any byte-order mark, and gives the next line's kind of UTF-16, or null where it is not UTF-16. */
    private @Nullable Charset chooseWidth() {
        int pair = byteAt(at) << 8 | byteAt(at + 1);
        if (pair == 0xEFBB && byteAt(at + 2) == 0xBF) {
            at += 3;
            wide = null;
        } else if (pair == 0xFFFE || pair == 0xFEFF) {
            at += 2;
            wide = pair == 0xFFFE ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
        } else if (wide == null) {
            wide = unmarkedWidth();
        } else if (turnsNarrow()) {
            wide = null;
        }
        return wide;
    }

    /** UTF-16 shows in the zero half of its Latin letters, or failing those, of its line end. */
    private @Nullable Charset unmarkedWidth() {
        int end = lineEnd(at);
        boolean even = (end - at) % 2 == 0;
        boolean zeroAfter = even && byteAt(end + 1) == 0 && (at == 0 || !isPlain(at, end));
        if ((byteAt(at) > 0 && byteAt(at + 1) == 0 && byteAt(at + 3) <= 0) || (zeroAfter && byteAt(at) != 0)) {
            return StandardCharsets.UTF_16LE;
        }
        boolean zeroBefore = !even && end < file.length && byteAt(end - 1) == 0 && byteAt(at) < ' ';
        return (byteAt(at) == 0 && byteAt(at + 1) > 0 && byteAt(at + 2) <= 0) || zeroBefore
                ? StandardCharsets.UTF_16BE
                : null;
    }

    /** A Chinese character can hold the byte of a line end, so a bare one counts only if no zero comes near it. */
    private boolean turnsNarrow() {
        int end = lineEnd(at);
        if (end - at < 2 || !isPlain(at, end)) {
            return false;
        }
        if (end == file.length) {
            return (end - at) % 2 == 1;
        }
        int next = lineEnd(end + 1);
        long latin = IntStream.range(at, end)
                .filter(index -> file[index] >= 'a' && file[index] <= 'z')
                .count();
        return (byteAt(end) == '\r' && byteAt(end + 1) == '\n')
                || (byteAt(end) == '\n'
                        && 3 * latin >= end - at
                        && byteAt(next - 1) != 0
                        && byteAt(next + 1) != 0
                        && byteAt(end + 1) != 0
                        && (next < file.length || end + 1 == file.length));
    }

    private boolean isPlain(int from, int to) {
        return IntStream.range(from, to).map(this::byteAt).allMatch(b -> b == '\t' || b >= ' ');
    }

    private int lineEnd(int from) {
        int end = from;
        while (end < file.length && file[end] != '\n' && file[end] != '\r') {
            end++;
        }
        return end;
    }

    private int narrowLineEnd() {
        int end = lineEnd(at);
        return Math.min(file.length, end + (byteAt(end) == '\r' && byteAt(end + 1) == '\n' ? 2 : 1));
    }

    private int wideLineEnd(Charset charset) {
        int low = charset.equals(StandardCharsets.UTF_16LE) ? 0 : 1;
        for (int unit = at; unit + 1 < file.length; unit += 2) {
            if (file[unit + 1 - low] == 0 && (file[unit + low] == '\n' || file[unit + low] == '\r')) {
                return unit + 2;
            }
        }
        return file.length;
    }

    private int byteAt(int index) {
        return index >= 0 && index < file.length ? file[index] & 0xFF : -1;
    }

    private static Optional<String> utf8(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        return Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes) ? Optional.of(text) : Optional.empty();
    }
}
