package dev.recess.lists.file;

import static dev.recess.lists.Uploads.brief;
import static dev.recess.lists.Uploads.words;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.lists.sheet.Question;
import dev.recess.lists.words.WordReader;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingsTest {

    private static final List<String> FORMS =
            List.of("UTF-8", "+UTF-8", "windows-1252", "UTF-16LE", "+UTF-16LE", "UTF-16BE", "+UTF-16BE");

    /** A plus before the charset asks for a byte-order mark. */
    private static byte[] encode(String form, String text) {
        return ((form.startsWith("+") ? "\uFEFF" : "") + text).getBytes(Charset.forName(form.replace("+", "")));
    }

    static Stream<Arguments> mixtures() {
        return FORMS.stream()
                .flatMap(first -> FORMS.stream()
                        .filter(second ->
                                !(first.contains("16") && second.startsWith("UTF-16") && !first.endsWith(second)))
                        .flatMap(second -> Stream.of("\n", "\r\n").map(end -> Arguments.of(first, second, end))));
    }

    @ParameterizedTest
    @MethodSource("mixtures")
    void linesAddedInAnotherEncodingReadTheSame(String first, String second, String end) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(encode(first, "café" + end + "Straße" + end));
        file.writeBytes(encode(second, "élève" + end + "don’t" + end));
        var preview = words(file.toByteArray());
        assertThat(brief(preview)).isEqualTo("café|Straße|élève|don’t");
        assertThat(preview.questions()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "+UTF-16LE", "UTF-16BE", "+UTF-16BE"})
    void lettersThatHoldTheByteOfALineEndStayWhole(String form) {
        String list = "ёжик|海上|不同|ऊपर|ਮਾਮਾ|മരം|한국上";
        assertThat(brief(words(encode(form, list.replace("|", "\r\n"))))).isEqualTo(list);
    }

    @ParameterizedTest
    @CsvSource({"windows-1251, слово|кошка", "x-MacRoman, café|élève", "IBM850, Käse|Löwe"})
    void anotherCodePageIsAskedAbout(String charset, String list) {
        byte[] file = encode(charset, list.replace("|", "\n"));
        assertThat(words(file).questions()).extracting(Question::id).contains("encoding");
        assertThat(brief(WordReader.read(file, Map.of("encoding", charset)))).isEqualTo(list);
    }
}
