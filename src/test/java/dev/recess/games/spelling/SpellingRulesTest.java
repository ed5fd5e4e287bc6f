package dev.recess.games.spelling;

import static dev.recess.games.spelling.Speller.places;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.recess.base.ErrorCode;
import dev.recess.game.Attempt;
import dev.recess.game.Facts;
import dev.recess.game.Result;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpellingRulesTest {

    @ParameterizedTest
    @ValueSource(strings = {"look", "listen"})
    void theEasyLevelsDealTheWordsOwnTilesOutOfOrder(String level) {
        SpellingView view = Speller.at(level, "en", "frog=🐸").view();

        assertThat(view.say()).isEqualTo("frog");
        assertThat(view.picture()).isEqualTo("🐸");
        assertThat(view.tiles())
                .containsExactlyInAnyOrder("f", "r", "o", "g")
                .isNotEqualTo(List.of("f", "r", "o", "g"));
        assertThat(places(view.kept())).isEqualTo("____");
    }

    @Test
    void chooseAddsLettersThatAreEasilyMixedUpAndTakesThemAwayAfterTwoMisses() {
        Speller speller = Speller.at("choose", "en", "bed");

        assertThat(speller.view().tiles()).hasSize(6).contains("b", "e", "d").isSubsetOf("bedptai".split(""));
        assertThat(speller.spell("ped").view().tiles()).hasSize(6);
        assertThat(speller.spell("ted").view().tiles()).containsExactlyInAnyOrder("b", "e", "d");
    }

    @ParameterizedTest
    @CsvSource({
        "en, ice-cream, abcdefghijklmnopqrstuvwxyz-",
        "es, sol, abcdefghijklmnñopqrstuvwxyzáéíóúü",
        "de, Hund, abcdefghijklmnopqrstuvwxyzäößü",
        "zh, 学校, 校学"
    })
    void typeHasTheLanguagesAlphabetAndDoesNotTellTheLength(String language, String word, String keys) {
        SpellingView view = Speller.at("type", language, word).view();

        assertThat(view.tiles()).isNull();
        assertThat(view.kept()).isNull();
        assertThat(String.join("", view.alphabet())).isEqualTo(keys);
    }

    @Test
    void helpGrowsUntilSheHasBuiltTheWordHerself() {
        Speller speller = Speller.at("listen", "en", "frog").spell("fgor");
        assertThat(places(speller.view().kept())).isEqualTo("f_o_");
        assertThat(places(speller.view().guide())).isEqualTo("____");

        assertThat(places(speller.spell("fgor").view().guide())).isEqualTo("_r__");
        assertThat(places(speller.spell("zzzz").view().guide())).isEqualTo("_r_g");
        assertThat(places(speller.view().kept())).isEqualTo("f_o_");
        assertThat(speller.view().number()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"friend, frend, fr_end", "cat, catt, ca_", "cat, ckat, c_t", "ice cream, icecream, ice _ream"})
    void aSpellingOfAnotherLengthKeepsItsRightLettersButNeverAll(String word, String spelling, String kept) {
        assertThat(places(Speller.at("type", "en", word).spell(spelling).view().kept()))
                .isEqualTo(kept);
    }

    @ParameterizedTest
    @CsvSource({"Hund, hUND, true", "Mr., mr, true", "élève, eleve, false", "Straße, strasse, false"})
    void caseAndALastFullStopDoNotMatterButEveryLetterDoes(String word, String spelling, boolean right) {
        assertThat(Speller.at("type", "de", word).spell(spelling).round.finished())
                .isEqualTo(right);
    }

    @Test
    void aMissedWordComesRoundOnceMoreAndEachTimeIsAnAttempt() {
        Speller speller = Speller.at("listen", "en", "cat", "dog");
        List<String> words = speller.words();

        speller.spell("zz", "zq", words.get(0), words.get(1));
        assertThat(speller.view())
                .extracting(SpellingView::say, SpellingView::again, SpellingView::number, SpellingView::length)
                .containsExactly(words.get(0), true, 3, 3);
        speller.spell("qq", words.get(0));

        assertThat(speller.round.result()).isEqualTo(new Result(List.of(0), List.of(2)));
        assertThat(speller.own.words())
                .allMatch(attempt -> attempt.outcome() == Attempt.Outcome.SOLVED)
                .extracting(Attempt::number, Attempt::word, Attempt::misspellings)
                .containsExactly(
                        tuple(1, words.get(0), List.of("zz", "zq")),
                        tuple(2, words.get(1), List.of()),
                        tuple(3, words.get(0), List.of("qq")));
        assertThat(speller.round.facts(0, speller.own)).isEqualTo(new Facts(true, false, null));
    }

    @Test
    void theRecordKeepsTenMissesOfAWord() {
        Speller speller = Speller.at("type", "en", "cat")
                .spell(Collections.nCopies(50, "kat").toArray(String[]::new))
                .spell("cat");

        assertThat(speller.own.words().get(0).misspellings()).hasSize(10);
        assertThat(speller.own.words().get(0).outcome()).isEqualTo(Attempt.Outcome.SOLVED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "c4t", "🐱", "=cat"})
    void whatIsNotLettersIsNoTry(String text) {
        assertThatThrownBy(() -> Speller.at("type", "en", "cat").spell(text))
                .hasFieldOrPropertyWithValue("code", ErrorCode.INVALID_WORD);
    }

    @Test
    void aClueIsSpokenWholeAndWrittenWithoutTheWord() {
        SpellingView view =
                Speller.at("listen", "en", "their=Their dog is big.").view();

        assertThat(view.sentence()).isEqualTo("Their dog is big.");
        assertThat(view.hint()).isEqualTo("___ dog is big.");
        assertThat(view.picture()).isNull();
    }

    @Test
    void aWordWithNoClueBorrowsABuiltInSentenceOfItsLanguage() {
        assertThat(Speller.at("listen", "en-GB", "their").view().sentence()).containsIgnoringCase("their ");
        assertThat(Speller.at("listen", "en", "there").view().hint())
                .contains("___")
                .doesNotContainIgnoringCase("there");
        assertThat(Speller.at("listen", "en", "bat=🏏").view().sentence()).isNull();
        // A copy of a built-in entry, as in a list of misses.
        assertThat(Speller.at("listen", "en", "frog=🐸").view().sentence()).contains("frog");
        assertThat(Speller.at("listen", "de", "was").view().sentence()).isNull();
    }
}
