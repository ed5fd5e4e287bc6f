package dev.recess.words;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.VersionInfo;
import dev.recess.game.WordList;
import dev.recess.game.WordList.Entry;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInListsTest {

    static Stream<String> ids() {
        return BuiltInLists.all().stream().map(WordList::id);
    }

    static Stream<String> readingLists() {
        return ids().filter(id -> id.matches(".*(phonics|dolch).*"));
    }

    private static List<Entry> entries(String id) {
        return BuiltInLists.find(id).orElseThrow().entries();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void everyWordCanBeScrambledCleanly(String id) {
        Locale language =
                Locale.forLanguageTag(BuiltInLists.find(id).orElseThrow().language());
        assertThat(entries(id))
                .filteredOn(entry -> Playable.problem(entry.word(), language) != null)
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void noWordOrHintComesTwiceInAList(String id) {
        assertThat(entries(id)).extracting(Entry::word).doesNotHaveDuplicates();
        assertThat(entries(id)).extracting(Entry::hint).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void noHintSpellsOutItsWord(String id) {
        assertThat(entries(id))
                .filteredOn(entry -> !entry.hint().equals(BuiltInLists.sentence(id, entry.word())))
                .filteredOn(entry -> Clues.blank(entry.hint(), entry.word()).contains("___"))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("readingLists")
    void everyWordOfAReadingListHasASentenceThatHidesItWhenItIsWritten(String id) {
        assertThat(entries(id)).allSatisfy(entry -> {
            String sentence = BuiltInLists.sentence(id, entry.word());
            String alone = "(?iU)\\b" + entry.word() + "\\b";
            assertThat(sentence).containsPattern(alone);
            assertThat(Clues.blank(sentence, entry.word())).doesNotContainPattern(alone);
        });
    }

    @Test
    void theSightWordsAreDolchs220WithoutTheTwoOfOneLetter() {
        assertThat(ids().filter(id -> id.contains("dolch"))
                        .flatMap(id -> entries(id).stream())
                        .map(Entry::word))
                .doesNotHaveDuplicates()
                .hasSize(218)
                .contains("there", "their");
    }

    @ParameterizedTest
    @CsvSource({
        "en, fish, 🐟",
        "en-GB, Ship, 🚢",
        "en, car, 🚗",
        "de, schiff, 🚢",
        "uk, риба, 🐟",
        "en, zodiac,",
        "en, the,",
        "la, piscis,"
    })
    void aWordIsOfferedThePictureThatItNames(String language, String word, String picture) {
        assertThat(new Pictures(Locale.forLanguageTag(language)).of(word)).isEqualTo(Optional.ofNullable(picture));
    }

    @ParameterizedTest
    @MethodSource("ids")
    void everyPictureIsOldEnoughForASchoolTablet(String id) {
        VersionInfo newest = VersionInfo.getInstance(13);
        assertThat(entries(id))
                .filteredOn(entry -> entry.hint()
                        .codePoints()
                        .anyMatch(point -> UCharacter.getAge(point).compareTo(newest) > 0))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"en-1", "en-phonics-1", "de-phonics-1", "es-phonics-1", "fr-phonics-1"})
    void theFirstListsAreThreeLetterWordsWithPictures(String id) {
        UnicodeSet emoji = new UnicodeSet("[:RGI_Emoji:]");
        assertThat(entries(id)).allMatch(entry -> entry.word().length() == 3 && emoji.contains(entry.hint()));
    }

    @Test
    void thereAreAtLeast600DifferentEnglishWords() {
        assertThat(ids().filter(id -> id.startsWith("en-"))
                        .flatMap(id -> entries(id).stream())
                        .map(Entry::word)
                        .distinct())
                .hasSizeGreaterThanOrEqualTo(600);
    }

    @Test
    void anUnknownIdFindsNothing() {
        assertThat(BuiltInLists.find("en-6")).isEmpty();
    }
}
