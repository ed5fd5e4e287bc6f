package dev.recess.games.scramble;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.Dice;
import dev.recess.game.Round;
import dev.recess.games.scramble.rules.Duel;
import dev.recess.games.scramble.rules.Puzzle;
import dev.recess.games.scramble.rules.ScrambleMove;
import dev.recess.games.scramble.rules.WordCard;
import dev.recess.words.Scrambler;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

/** No child loses a guess to her country, her language or her keyboard. */
class FairSpellingTest {

    @ParameterizedTest
    @CsvSource({
        "en, colour", "en-GB, colour", "en-GB, color", "en-GB, pyjamas", "en-AU, organise", "en-CA, cheque",
        "en, Monday", "en-GB, February", "en, christmas", "en, Scotland", "en, Mrs.", "es-MX, mariposas",
        "fr, l'éléphant", "de-CH, Fussball", "de, computer", "es, rainbow", "tr, blorp"
    })
    void aRightlySpeltWordGetsNoWarningAndNorDoesALanguageWithNoDictionary(String language, String word) {
        assertThat(typed(language).refusalOf(warned(word))).isNull();
    }

    @ParameterizedTest
    @CsvSource({"en-GB, Febuary", "es, maripoza", "fr, éléfant", "de, Schuhle"})
    void aMisspeltWordGetsAWarningInEachLanguageWithADictionary(String language, String word) {
        assertThat(typed(language).refusalOf(warned(word)).extras()).containsEntry("unknown", true);
    }

    @ParameterizedTest
    @CsvSource({
        "en, center, centre",
        "en-GB, colour, color",
        "en, gray, grey",
        "en-GB, pyjamas, pajamas",
        "en, realize, realise",
        "en, traveling, travelling",
        "en, maneuver, manoeuvre",
        "en, favorite color, Favourite Colour",
        "fr, cœur, coeur",
        "fr, sœurs aînées, soeurs ainees",
        "de, Bär, Baer",
        "en, Bär, BAER",
        "de, Frühstück, Fruehstuck",
        "de, Grüße, Gruesse",
        "da, blåbær, blaabaer",
        "is, þrír, thrir",
        "fa, \u06A9\u06CC\u0641, \u0643\u064A\u0641",
        "fa, \u0645\u06CC\u200C\u0631\u0648\u0645, \u0645\u064A \u0631\u0648\u0645",
        "ar, أسد, اسد",
        "ca, col·legi, collegi",
        "ca, col·legi, col.legi",
        "en, St. Louis, St Louis"
    })
    void anotherSpellingOfTheWordIsFreeEitherWayRound(String language, String word, String guess) {
        Match match = typed(language).set(word);

        assertFree(match, guess, "scramble.refusal.other-spelling");
        assertThat(match.guess(word).view(1).previous().solved()).isTrue();
        if (!guess.contains(".")) {
            assertFree(typed(language).set(guess), word, "scramble.refusal.other-spelling");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "en, four, for",
        "en, colour, culur",
        "de, Bär, Beer",
        "de, Bar, Baer",
        "fr, cœur, cour",
        "de, Lampe, Lmape"
    })
    void aWrongSpellingStillCostsAGuess(String language, String word, String guess) {
        assertThat(typed(language).set(word).guess(guess).view(1).guessesLeft()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"de, Lampe, Ampel", "de-AT, Lampe, Palme", "es, amor, ramo", "es, amor, Roma", "fr, chien, niche"})
    void aRealAnagramIsFreeWithTypedWordsAndWithAList(String language, String word, String anagram) {
        Match listed = new Match(Map.of("words", "own"), Match.classWith(language, word), Match.STRANGERS, "seed");

        assertFree(typed(language).set(word), anagram, "scramble.refusal.other-word");
        assertFree(listed.set(word), anagram, "scramble.refusal.other-word");
    }

    @Test
    void aScrambleAvoidsTheRealWordsOfItsLanguage() {
        assertThat(IntStream.range(0, 100)
                        .mapToObj(seed -> new Match(
                                Map.of("words", "own"), Match.classWith("es", "amor"), Match.STRANGERS, "s" + seed))
                        .map(match -> String.join("", match.set("amor").view(1).tiles())))
                .doesNotContain("roma", "ramo", "mora", "armo");
    }

    @ParameterizedTest
    @CsvSource({"שלום, שלומ", "מלך, מלכ", "גן, גנ", "כסף, כספ", "ארץ, ארצ"})
    void aHebrewFinalLetterIsDealtInItsOrdinaryFormAndEitherSpellsIt(String word, String plain) {
        assertThat(typed("he").set(word).view(1).tiles()).containsExactlyInAnyOrder(plain.split(""));
        for (String guess : List.of(word, plain)) {
            assertThat(typed("he").set(word).guess(guess).view(1).previous())
                    .extracting("word", "solved")
                    .containsExactly(word, true);
        }
    }

    @ParameterizedTest
    @CsvSource({"he, לחם, מלח", "el, φως, σωφ"})
    void aListsOwnAnagramIsFreeWhereverItsFinalLetterFalls(String language, String word, String anagram) {
        Match match =
                new Match(Map.of("words", "own"), Match.classWith(language, word, anagram), Match.STRANGERS, "seed");

        assertFree(match.set(word), anagram, "scramble.refusal.other-word");
    }

    @Test
    void aDuelThatWasSavedWithAFinalLetterAsATileCanBeSolved() {
        Match match = typed("he").set("שלום");
        Duel duel = match.round.state();
        Puzzle dealt = new Puzzle(WordCard.typed("שלום"), List.of("ם", "ל", "ש", "ו"), List.of());
        match.round = new Round<>(
                match.round.game(),
                Match.JSON.treeToValue(
                        Match.JSON.<ObjectNode>valueToTree(duel).set("puzzle", Match.JSON.valueToTree(dealt)),
                        Duel.class),
                "seed",
                0);

        assertThat(match.letBotMove().view(1).tiles()).contains("ם");
        assertThat(match.guess("שלום").view(1).previous().solved()).isTrue();
    }

    @Test
    void aSavedOfferThatCanNoLongerBeScrambledIsStillDealt() {
        assertThat(typed("he").refusalOf(ScrambleMove.word("מם")).key()).isEqualTo("words.unscramblable");
        assertThat(Scrambler.scramble("מם", Locale.forLanguageTag("he"), text -> false, new Dice("s")))
                .containsExactly("מ", "מ");
    }

    @ParameterizedTest
    @CsvSource({
        "Mr., rm\\., Mr",
        "Mrs., [mrs]{3}\\., mrs.",
        "a.m., m\\.a\\., A.M.",
        "z. B., b\\. z\\., z. b",
        "St. Louis, \\w\\w\\. \\w{5}, st. louis",
        "col·legi, \\w{3}·\\w{4}, COL·LEGI",
        "תנ״ך, ..״., תנ״כ"
    })
    void aFullStopOrMiddleDotStaysInItsPlace(String word, String tiles, String guess) {
        Match match = Match.typed().set(word);

        assertThat(String.join("", match.view(1).tiles())).matches(tiles);
        assertThat(match.guess(guess).view(1).previous().solved()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"Mr.", "a.m.", "etc.", "col·legi"})
    void theComputerCanPlaySuchAWordToItsEnd(String word) {
        Match match = Match.typed(Map.of("guesses", 10)).set(word);
        while (match.view(1).tiles() != null) {
            match.letBotMove();
        }

        assertThat(match.view(1).previous().word()).isEqualTo(word);
    }

    @ParameterizedTest
    @CsvSource({"wait...", ".net", "...", "example.com", "cat·dog", "col·", "cat . dog", "cat•dog"})
    void otherDotsAreSymbols(String word) {
        assertThat(Match.typed().refusalOf(ScrambleMove.word(word)).key()).isEqualTo("words.symbols");
    }

    private static Match typed(String language) {
        return Match.typed(Map.of("language", language));
    }

    private static ScrambleMove warned(String word) {
        return new ScrambleMove(ScrambleMove.Type.WORD, word, true, List.of());
    }

    private static void assertFree(Match match, String guess, String message) {
        assertThat(match.refusalOf(ScrambleMove.guess(guess)))
                .extracting(Refusal::code, Refusal::key)
                .containsExactly(ErrorCode.INVALID_WORD, message);
    }
}
