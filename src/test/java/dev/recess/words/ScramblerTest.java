package dev.recess.words;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.Dice;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScramblerTest {

    @ParameterizedTest
    @CsvSource({"at", "see", "noon", "aaaaaaaaaaaaaaaaaaaaaaab"})
    void theScrambleIsNeverTheWordItself(String word) {
        assertThat(scrambles(word)).doesNotContain(word).allMatch(text -> Letters.anagrams(text, word, Locale.ENGLISH));
    }

    @ParameterizedTest
    @CsvSource({"this, shit", "class, ass", "kitty, tit", "boxes, sex", "flag, fag", "tapu, puta"})
    void theScrambleNeverContainsARudeWord(String word, String rude) {
        assertThat(scrambles(word)).noneMatch(text -> text.contains(rude));
    }

    @Test
    void theScrambleIsNotAnotherRealWordWhereThatCanBeAvoided() {
        assertThat(scrambles("tea")).containsOnly("tae", "aet");
        assertThat(scrambles("on")).containsOnly("no");
    }

    @Test
    void spacesHyphensAndApostrophesAreKeptInPlace() {
        assertThat(scrambles("jack-o'-lantern pie")).allMatch(text -> text.matches("\\w{4}-\\w'-\\w{7} \\w{3}"));
    }

    @ParameterizedTest
    @CsvSource({
        "kkkkkkkkkkkkkkkkkkkkabcd",
        "kkkkkkkkkkkkabcdefghijkl",
        "ass",
        "ß-s",
        "aａ",
        "Straße",
        "l'été",
        "किताब",
        "ﬁsh"
    })
    void theQuickChecksAgreeWithReadingEachShuffleWhole(String word) {
        Dice dice = new Dice("any");
        Optional<List<String>> plain = Stream.generate(
                        () -> Scrambler.shuffle(Letters.tiles(word, Locale.ENGLISH), dice))
                .limit(500)
                .filter(tiles ->
                        !Letters.key(String.join("", tiles), Locale.ENGLISH).equals(Letters.key(word, Locale.ENGLISH)))
                .filter(tiles -> !RudeWords.inScramble(String.join("", tiles)))
                .findFirst();

        assertThat(Scrambler.any(word, Locale.ENGLISH)).isEqualTo(plain);
    }

    @Test
    void aWordWhoseEveryOrderIsRealIsLookedUpOnlyAFewTimes() {
        AtomicInteger lookups = new AtomicInteger();
        Scrambler.scramble("a-b-c-d-e-f-g-h", Locale.ENGLISH, text -> lookups.incrementAndGet() > 0, new Dice("s"));

        assertThat(lookups).hasValue(12);
    }

    private static List<String> scrambles(String word) {
        return IntStream.range(0, 200)
                .mapToObj(seed ->
                        Scrambler.scramble(word, Locale.ENGLISH, Dictionary.ENGLISH::knows, new Dice("s" + seed)))
                .map(tiles -> String.join("", tiles))
                .toList();
    }
}
