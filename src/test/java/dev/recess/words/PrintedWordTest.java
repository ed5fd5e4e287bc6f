package dev.recess.words;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.WordList;
import dev.recess.game.WordList.Entry;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PrintedWordTest {

    private static List<PrintedWord> printed(Set<Integer> allowed, String... words) {
        return PrintedWord.of(
                Stream.of(words).map(word -> new Entry(word, null)).toList(), allowed, Locale.ENGLISH);
    }

    @Test
    void noScrambleOfABuiltInListIsItsWordOrRude() {
        for (WordList list : BuiltInLists.all()) {
            Locale language = Locale.forLanguageTag(list.language());
            List<PrintedWord> words = PrintedWord.of(list.entries(), Set.of(), language);
            assertThat(words).as(list.id()).hasSameSizeAs(list.entries()).allSatisfy(word -> {
                String scramble = String.join("", word.scramble());
                assertThat(Letters.anagrams(scramble, word.word(), language))
                        .as(scramble)
                        .isTrue();
                assertThat(Letters.spells(scramble, word.word(), language))
                        .as(scramble)
                        .isFalse();
                assertThat(RudeWords.inScramble(scramble)).as(scramble).isFalse();
            });
        }
    }

    @Test
    void aWordThatCannotBeScrambledIsStillThereToWrite() {
        assertThat(printed(Set.of(), "I", "aa", "r2d2")).hasSize(3).allMatch(word -> word.scramble() == null);
    }

    @Test
    void repeatsAndRudeWordsAreLeftOutUnlessAllowed() {
        assertThat(printed(Set.of(), "cat", "Cat", "shit"))
                .extracting(PrintedWord::word)
                .containsExactly("cat");
        assertThat(printed(Set.of(1), "cat", "shit")).hasSize(2);
    }

    @Test
    void wordsWithTheSameLettersAreEachOthersAnswersAndNotScrambles() {
        List<PrintedWord> words = printed(Set.of(), "was", "saw", "cat");

        assertThat(words).extracting(PrintedWord::alsoRight).containsExactly(List.of("saw"), List.of("was"), List.of());
        assertThat(words).extracting(word -> String.join("", word.scramble())).doesNotContain("was", "saw");
        assertThat(printed(Set.of(), "cat").get(0)).isEqualTo(words.get(2));
    }

    @Test
    void tilesKeepCapitalsAndAccentsAndAClueHidesItsWord() {
        PrintedWord word = PrintedWord.of(List.of(new Entry("Ba\u0308r", "Der Bär brummt.")), Set.of(), Locale.GERMAN)
                .get(0);

        assertThat(word.letters()).containsExactly("B", "ä", "r");
        assertThat(word.scramble()).containsExactlyInAnyOrder("b", "ä", "r");
        assertThat(word.clue()).isEqualTo("Der ___ brummt.");
    }
}
