package dev.recess.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RudeWordsTest {

    @ParameterizedTest
    @CsvSource({
        "shit",
        "Big Ass",
        "BigAss",
        "sHiT",
        "sh1t",
        "a55",
        "$h!t",
        "s1ut",
        "shit99",
        "f u c k",
        "Mr s.h.i.t",
        "s h 1 t",
        "sh it",
        "fuuuuck",
        "asssss",
        "xXfuckerXx",
        "ѕех",
        "ｓｈｉｔ",
        "shít",
        "puta",
        "Merde",
        "Arschloch",
        "Scheisse"
    })
    void aRudeNameIsCaughtInEveryDisguise(String name) {
        assertThat(RudeWords.inName(name)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "P00",
        "P15",
        "P33",
        "Cassandra",
        "Hassan",
        "Ana L.",
        "Ana1",
        "Mia 455",
        "Emma 2",
        "Al",
        "Yoshito",
        "Akshita",
        "Dickens",
        "Fanny",
        "Titus",
        "Chie",
        "Concha",
        "Nazir",
        "Penistone",
        "Scunthorpe",
        "McKenzie",
        "Monkey",
        "Frog",
        "Анна",
        "李明"
    })
    void aRealNamePasses(String name) {
        assertThat(RudeWords.inName(name)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"grass", "class", "title", "cocktail", "analysis", "grape", "swallow", "bite", "hello"})
    void aWordThatOnlyContainsARudeOnePasses(String word) {
        assertThat(RudeWords.inWord(word, Locale.ENGLISH)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"negro, es, en", "dick, de, en", "bite, en, fr", "retard, fr, en"})
    void aWordIsJudgedInItsOwnLanguage(String word, Locale ordinaryIn, Locale rudeIn) {
        assertThat(RudeWords.inWord(word, ordinaryIn)).isFalse();
        assertThat(RudeWords.inWord(word, rudeIn)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bigdick", "Butt Head", "poop", "🖕", "Tom🖕🏿", "卐", "卍", "࿖", "Big Dick", "Dick Head"})
    void aRudeNameIsCaughtFromAHostToo(String name) {
        assertThat(RudeWords.inName(name)).isTrue();
        assertThat(RudeWords.inHostsName(name)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"Van Dyke, false", "Kike, true", "Dick, true", "Aisha Butt, true"})
    void aRealNameThatIsAlsoRudePassesFromAHost(String name, boolean refusedFromAPlayer) {
        assertThat(RudeWords.inHostsName(name)).isFalse();
        assertThat(RudeWords.inName(name)).isEqualTo(refusedFromAPlayer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"squaw", "chinaman", "Chinamen", "blue tit shit", "big tits", "卐卍"})
    void aSlurOrARudePhraseIsNoWord(String word) {
        assertThat(RudeWords.inWord(word, Locale.ENGLISH)).isTrue();
        assertThat(RudeWords.inHostsWord(word, Locale.ENGLISH)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "blue tit, en", "pussy willow, en", "Homo sapiens, en", "Moby Dick, en", "cul-de-sac, fr", "cul-de-sac, en",
        "pique-nique, fr", "tard, fr", "assess, en", "Uranus, en", "pijama, es", "Tischlampe, de"
    })
    void aSchoolWordIsPlayable(String word, Locale language) {
        assertThat(Playable.problem(word, language)).isNull();
        assertThat(Playable.problemInList(word, language, false)).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Pupil ", "Kid", "Player"})
    void aNumberedNamePasses(String name) {
        assertThat(IntStream.range(0, 2_000).mapToObj(number -> name + number).filter(RudeWords::inName))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"cono, false", "coño, true"})
    void anAccentCanMakeTheDifference(String word, boolean rude) {
        assertThat(RudeWords.inWord(word, Locale.forLanguageTag("es"))).isEqualTo(rude);
    }
}
