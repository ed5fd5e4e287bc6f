package dev.recess.lists.file;

import static dev.recess.lists.Uploads.brief;
import static dev.recess.lists.Uploads.utf8;
import static dev.recess.lists.Uploads.words;
import static dev.recess.lists.Uploads.workbook;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.game.WordList.Entry;
import dev.recess.lists.roster.PupilName;
import dev.recess.lists.roster.RosterReader;
import dev.recess.lists.sheet.Question;
import dev.recess.lists.sheet.Question.Choice;
import dev.recess.lists.words.Draft;
import dev.recess.lists.words.WordReader;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecodingTest {
    /** A plus before the charset asks for a byte-order mark, and a bar in the list is a line end. */
    private static byte[] encode(String form, String list) {
        return ((form.startsWith("+") ? "\uFEFF" : "") + list.replace("|", "\r\n"))
                .getBytes(Charset.forName(form.replace("+", "")));
    }

    static Stream<Arguments> usualFiles() {
        return Stream.of("UTF-8", "+UTF-8", "windows-1252", "UTF-16LE", "+UTF-16LE", "UTF-16BE", "+UTF-16BE")
                .flatMap(form -> Stream.of(
                                "café|Straße|élève|don’t",
                                "Käse|Löwe|Schule|Füße|Mädchen",
                                "l’école|cœur|aujourd’hui|garçon|fenêtre|maïs",
                                "niño|camión|azúcar|día|pingüino")
                        .map(list -> Arguments.of(form, list)));
    }

    @ParameterizedTest
    @MethodSource("usualFiles")
    void aUsualEncodingIsReadWithoutAQuestion(String form, String list) {
        var preview = words(encode(form, list));

        assertThat(brief(preview)).isEqualTo(list);
        assertThat(preview.garbled()).isEmpty();
        assertThat(preview.questions()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "+UTF-16LE", "+UTF-16BE"})
    void lettersThatHoldTheByteOfALineEndStayWhole(String form) {
        String list = "ёжик|海上|不同|ऊपर|ਮਾਮਾ|മരം|한국上";
        var preview = words(encode(form, list));

        assertThat(brief(preview)).isEqualTo(list);
        assertThat(preview.garbled()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1251, слово|кошка",
        "x-MacRoman, café|élève",
        "x-MacRoman, niño|camión",
        "x-MacRoman, sandía|policía",
        "IBM850, Käse|Löwe",
        "windows-1250, żółw|książka",
        "windows-1253, γάτα|σκύλος",
        "windows-1254, ağaç|kuş",
        "windows-1255, שלום|חתול|ילדים",
        "windows-1256, كتاب|مدرسة",
        "x-windows-874, แมว|โรงเรียน",
        "windows-31j, ねこ|がっこう",
        "GBK, 学校|老师",
        "x-windows-949, 학교|고양이"
    })
    void anotherCodePageIsMarkedUntilItIsChosen(String charset, String list) {
        byte[] file = encode(charset, list);
        var guessed = words(file);
        var chosen = WordReader.read(file, Map.of("encoding", charset));

        assertThat(guessed.garbled()).hasSameSizeAs(guessed.items());
        assertThat(guessed.questions()).extracting(Question::id).contains("encoding");
        assertThat(guessed.encoding().choices())
                .extracting(Choice::value)
                .contains(guessed.encoding().chosen())
                .anyMatch(value -> Arrays.equals(encode(value, list), file));
        assertThat(brief(chosen)).isEqualTo(list);
        assertThat(chosen.garbled()).isEmpty();
        assertThat(chosen.questions()).singleElement().matches(Question::answered);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"cafÃ©", "donâ€™t", "voilÃ\u00A0", "K√§se", "ÐºÐ¾Ñ‚", "å­¦æ ¡å›\u00BD", "ni\uFFFDo", "c\0at"})
    void anEntryThatWasSavedGarbledIsMarked(String entry) {
        assertThat(words(encode("+UTF-8", "dog|" + entry + "|pig")).garbled()).containsExactly(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SÃO PAULO",
                "„Fuß“",
                "«\u00A0été\u00A0»",
                "„Café…“",
                "Ångström",
                "the √2",
                "padded\0\0",
                "\u001B[1mcat"
            })
    void unusualTextIsNotTakenForGarbled(String clue) {
        assertThat(words(encode("+UTF-8", "Word\tHint|cat\t" + clue)).garbled()).isEmpty();
    }

    @Test
    void garbledTextIsMarkedInAWorkbookAndInTheEditorToo() {
        var preview = words(workbook("Sheet1", "Word\tHint\ndog\tit barks\ncheese\tKÃ¤se"));

        assertThat(preview.items()).contains(new Entry("cheese", "KÃ¤se"));
        assertThat(preview.garbled()).containsExactly(1);
        assertThat(preview.encoding()).isNull();
        assertThat(new Draft(preview.items(), "en").problems())
                .extracting(problem -> problem.index() + " " + problem.text().key())
                .containsExactly("1 lists.problem.garbled");
    }

    @Test
    void aGarbledNameIsMarkedInARoster() {
        byte[] file = encode("x-MacRoman", "Mira Fern|Jörg Müller|Ana García");

        assertThat(RosterReader.read(file, Map.of()).garbled()).containsExactly(1, 2);
        assertThat(RosterReader.read(file, Map.of("encoding", "x-MacRoman")).items())
                .contains(new PupilName("Jörg", "Müller"), new PupilName("Ana", "García"));
    }

    @ParameterizedTest
    @CsvSource({"+UTF-8, windows-1252", "windows-1252, UTF-8", "+UTF-16LE, UTF-8"})
    void linesAddedInAnotherEncodingAreMarked(String first, String second) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(encode(first, "café|Straße|"));
        file.writeBytes(encode(second, "élève|"));
        var preview = words(file.toByteArray());

        List<Entry> sound = Stream.of("café", "Straße", "élève")
                .map(word -> new Entry(word, null))
                .toList();
        assertThat(preview.garbled())
                .isNotEmpty()
                .isEqualTo(IntStream.range(0, preview.items().size())
                        .filter(index -> !sound.contains(preview.items().get(index)))
                        .boxed()
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, windows-1252", "windows-1252, UTF-8", "x-MacRoman, windows-1252"})
    void aWrongChoiceIsFollowedAndMarked(String saved, String chosen) {
        var preview = WordReader.read(encode(saved, "Hund|Käse"), Map.of("encoding", chosen));

        assertThat(preview.encoding().chosen()).isEqualTo(chosen);
        assertThat(preview.garbled()).containsExactly(1);
    }

    @Test
    void aCodePageCanBeChangedEvenWhenNothingLooksWrong() {
        // In Windows-1252 this reads "d’a", which could be French.
        var preview = words(encode("x-MacRoman", "gato|día"));

        assertThat(preview.encoding().choices()).extracting(Choice::value).contains("x-MacRoman");
        assertThat(words(utf8("cat\ndog")).encoding()).isNull();
    }

    @Test
    void anUnknownEncodingIsRefused() {
        assertThatThrownBy(() -> WordReader.read(utf8("cat"), Map.of("encoding", "klingon")))
                .hasMessage("refusal.field.choice");
    }
}
