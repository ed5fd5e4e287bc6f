package dev.recess.words;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DictionaryTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    ENGLISH | a;zygotes;Ice cream;don’t;dog's;café;Mr.;St. Louis;London;Diwali | blorp;ice blorp;кот;Febuary;.
                    SPANISH | niñas;comí;dámelo;México;computadora;ordenador;gatito;ratoncitos | ninas;blorpito;vurro
                    FRENCH  | chevaux;l'été;qu’il;aujourd'hui;cœur;coeur;ognon;kilomètres      | chevals;x'été;ecole
                    GERMAN  | Bär;Straße;STRASSE;lief;Montag;Lieblingsdrache;Pausenbrotdose     | Schuhle;Vogl
                    """)
    void itKnowsWordsAsTheLanguageFormsThem(Dictionary dictionary, String words, String others) {
        assertThat(words.split(";")).allMatch(dictionary::knows);
        assertThat(others.split(";")).noneMatch(dictionary::knows);
    }

    @Test
    void itFindsAnagrams() {
        assertThat(Dictionary.ENGLISH.anagrams("opts")).containsExactly("opts", "post", "pots", "spot", "stop", "tops");
        assertThat(Dictionary.GERMAN.anagrams("Lampe")).contains("ampel", "lampe", "palme");
        assertThat(Dictionary.FRENCH.anagrams("eèvlé")).contains("élève").doesNotContain("élevé");
        assertThat(List.of("", "zzq", "кот"))
                .allMatch(text -> Dictionary.SPANISH.anagrams(text).isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"four, for", "filled, filed", "colour, colour", "colour, collar", "acre, acer", "grey cat, gray dog"})
    void differentWordsAreNoVariants(String one, String other) {
        assertThat(Dictionary.ENGLISH.variants(one, other)).isFalse();
    }

    @Test
    void everyBuiltInWordIsKnown() {
        for (WordList list : BuiltInLists.all()) {
            Dictionary dictionary =
                    Dictionary.of(Locale.forLanguageTag(list.language())).orElseThrow();
            assertThat(list.entries()).extracting(WordList.Entry::word).allMatch(dictionary::knows);
        }
    }

    /** A file takes as much heap as disk, and no budget counts it. */
    @ParameterizedTest
    @EnumSource
    void eachIsSmallAndHasItsLicenceBesideIt(Dictionary dictionary) throws IOException {
        Path folder = Path.of("src/main/resources/words/dictionaries");

        assertThat(Files.size(folder.resolve(dictionary.fileName()))).isLessThan(400_000);
        assertThat(folder.resolve(dictionary.fileName().replace(".fsa", ".licence.txt")))
                .isNotEmptyFile();
    }

    @Test
    void thePagesKnowWhichLanguagesHaveOne() {
        String languages = Arrays.stream(Dictionary.values())
                .map(dictionary -> dictionary.fileName().replace(".fsa", ""))
                .collect(Collectors.joining("\", \"", "[\"", "\"]"));

        assertThat(Path.of("src/main/resources/static/js/lists/languages.js"))
                .content()
                .contains("const DICTIONARIES = " + languages);
    }
}
