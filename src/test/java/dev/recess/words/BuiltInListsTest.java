package dev.recess.words;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.VersionInfo;
import dev.recess.game.WordList;
import dev.recess.game.WordList.Entry;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BuiltInListsTest {

    static Stream<String> ids() {
        return BuiltInLists.all().stream().map(WordList::id);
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
                .filteredOn(entry -> Clues.blank(entry.hint(), entry.word()).contains("___"))
                .isEmpty();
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

    @Test
    void theFirstLevelIsThreeLetterWordsWithPictures() {
        UnicodeSet emoji = new UnicodeSet("[:RGI_Emoji:]");
        assertThat(entries("en-1")).allMatch(entry -> entry.word().length() == 3 && emoji.contains(entry.hint()));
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
