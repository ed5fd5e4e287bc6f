package dev.recess.games.scramble;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.game.Attempt;
import dev.recess.game.Result;
import dev.recess.games.scramble.rules.ScrambleMove;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ScrambleRulesTest {

    private static final List<Integer> VIEWERS = Arrays.asList(0, 1, null);

    @Test
    void seatZeroSetsFirstAndRolesSwapAfterEachWord() {
        Match match = Match.typed();
        assertThat(match.view(1)).extracting("setter", "guesser", "tiles").containsExactly(0, 1, null);
        assertThat(match.actor()).isZero();
        assertThat(match.set("planet").actor()).isOne();
        assertThat(match.guess("planet").view(0))
                .extracting("setter", "guesser")
                .containsExactly(1, 0);
        assertThat(match.actor()).isOne();
    }

    @Test
    void eachSetsThreeWords() {
        Match match = Match.typed();
        for (String word : List.of("one", "two", "three", "four", "five", "six")) {
            assertThat(match.round.finished()).isFalse();
            match.set(word).guess(word);
        }
        assertThat(match.round.result().scores()).containsExactly(3, 3);
    }

    @ParameterizedTest
    @MethodSource
    void anOptionOutOfRangeIsRefused(Map<String, ?> options) {
        assertThatThrownBy(() -> Match.typed(options)).hasFieldOrPropertyWithValue("code", ErrorCode.INVALID_REQUEST);
    }

    static List<Map<String, ?>> anOptionOutOfRangeIsRefused() {
        return List.of(
                Map.of("rounds", 0),
                Map.of("rounds", 11),
                Map.of("guesses", 0),
                Map.of("guesses", 11),
                Map.of("words", "nowhere"),
                Map.of("hints", "sometimes"),
                Map.of("language", "not a tag"));
    }

    @ParameterizedTest
    @CsvSource({"ox", "abcdefghijklmnopqrstuvwx", "abcdefghijkl mnopqrstuvwx", "ice cream", "кошка", "小猫"})
    void aWordIsTwoToTwentyFourLettersOfAnyScript(String word) {
        assertThat(Match.typed().set(word).guess(word).view(0).previous().solved())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "'', words.empty",
        "' \u00A0', words.empty",
        "a, words.too-short",
        "abcdefghijklmnopqrstuvwxy, words.too-long",
        "r2d2, words.digits",
        "cat٣, words.digits",
        "cat!, words.symbols",
        "<b>cat, words.symbols",
        "---, words.symbols",
        "\u0301cat, words.symbols",
        "cat🐱, words.emoji",
        "Shit, words.rude",
        "big ass, words.rude",
        "aa, words.unscramblable",
        "A-a, words.unscramblable"
    })
    void aWordThatCannotBePlayedGetsAMessageThatNamesTheCause(String word, String message) {
        assertFree(Match.typed().refusalOf(ScrambleMove.word(word)), message);
    }

    @Test
    void aWordUsedInThisDuelIsRefused() {
        Match match = Match.typed().set("tiger").guess("tiger");
        assertFree(match.refusalOf(ScrambleMove.word(" TIGER")), "scramble.refusal.used");
    }

    @Test
    void aWordThatTheDictionaryLacksIsAllowedAfterAWarning() {
        Match match = Match.typed();
        Refusal warning =
                match.refusalOf(ScrambleMove.read(new Fields(Map.of("type", "word", "word", "blorp", "warn", true))));
        assertThat(warning.extras()).containsEntry("unknown", true);
        assertThat(match.refusalOf(new ScrambleMove(ScrambleMove.Type.WORD, "tiger", true, List.of())))
                .isNull();
        assertThat(match.set("blorp").view(1).tiles()).hasSize(5);
    }

    @Test
    void theGuesserGetsTheLettersShuffledInLowerCase() {
        List<String> tiles = Match.typed().set("Paris").view(1).tiles();
        assertThat(tiles).containsExactlyInAnyOrder("p", "a", "r", "i", "s");
        assertThat(String.join("", tiles)).isNotIn("paris", "pairs");
    }

    @Test
    void theGuesserHasThreeGuessesAndThenTheWordIsShown() {
        Match match = Match.typed().set("Tiger");
        assertThat(match.view(1).guessesLeft()).isEqualTo(3);
        assertThat(match.guess("regit").view(1).guessesLeft()).isEqualTo(2);
        assertThat(match.guess("lion").view(1).guessesLeft()).isEqualTo(1);
        assertThat(VIEWERS).noneMatch(seat -> match.sentTo(seat).contains("iger"));
        assertThat(match.guess("zzz").view(1).previous())
                .extracting("word", "solved")
                .containsExactly("Tiger", false);
    }

    @Test
    void guessesIgnoreCaseOuterSpacesAndTheKindOfApostropheOrDash() {
        Match match = Match.typed().set("jack-o'-lantern").guess("\u00A0JACK–o’‑Lantern ");
        assertThat(match.view(1).previous().solved()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "st0p, words.digits",
        "?, words.symbols",
        "'', words.empty",
        "PTSO, scramble.refusal.repeated",
        "pots, scramble.refusal.other-word",
        "stóp, scramble.refusal.accent"
    })
    void theseCostNoGuess(String guess, String message) {
        assertFree(Match.typed().set("stop").guess("ptso").refusalOf(ScrambleMove.guess(guess)), message);
    }

    @Test
    void aRealWordOfOtherLettersCostsAGuess() {
        assertThat(Match.typed().set("stop").guess("top", "stops").view(1).guessesLeft())
                .isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "tr, ışık, IŞIK, isik",
        "tr, İncir, incir, INCIR",
        "fr, cafe\u0301, CAFÉ, cafe",
        "de, Grüße, GRÜSSE, Gruße",
        "el, κόσμος, κόσμοσ, κοσμος",
        "he, שָׁלוֹם, שָׁלוֹם, שלום"
    })
    void aGuessThatIsWrongOnlyInAnAccentIsToldSoInAnyScript(String language, String word, String right, String near) {
        Match match = Match.typed(Map.of("language", language)).set(word);
        assertFree(match.refusalOf(ScrambleMove.guess(near)), "scramble.refusal.accent");
        assertThat(match.guess(right).view(1).previous().solved()).isTrue();
    }

    @Test
    void noScoreAndNoListOfPastWordsIsSentUntilBothHaveFinished() {
        Match match = Match.typed().set("tiger").guess("tiger").set("zebra").guess("zebra");
        Match other =
                Match.typed().set("koala").guess("a", "b", "c").set("zebra").guess("zebra");
        assertThat(match.round.result()).isNull();
        VIEWERS.forEach(seat -> assertThat(match.sentTo(seat)).isEqualTo(other.sentTo(seat)));
    }

    @Test
    void aSolvedWordIsOnePointAndTheHigherScoreWins() {
        Match match = Match.typed(Map.of("rounds", 1, "guesses", 1));
        match.set("tiger").guess("tiger").set("zebra").guess("horse");
        assertThat(match.round.result()).isEqualTo(new Result(List.of(1), List.of(0, 1)));
        assertThat(match.view(null).words()).extracting("word").containsExactly("tiger", "zebra");
        assertThat(match.own[1].words())
                .containsExactly(new Attempt(1, "tiger", null, 0L, List.of(), Attempt.Outcome.SOLVED));
        assertThat(match.own[0].words())
                .containsExactly(new Attempt(2, "zebra", null, 0L, List.of("horse"), Attempt.Outcome.MISSED));
    }

    @Test
    void aTieIsShared() {
        Match match = Match.typed(Map.of("rounds", 1))
                .set("tiger")
                .guess("tiger")
                .set("zebra")
                .guess("zebra");
        assertThat(match.round.result().winners()).containsExactly(0, 1);
    }

    @Test
    void aWordStillOpenWhenTimeIsCalledCountsForNobodyAndStaysSecret() {
        Match match = Match.typed().set("tiger").guess("tiger").set("zebra");
        match.round = match.round.stop();
        assertThat(match.round.result().scores()).containsExactly(0, 1);
        assertThat(match.own[0].words()).isEmpty();
        assertThat(VIEWERS).noneMatch(seat -> match.sentTo(seat).contains("zebra"));
    }

    @Test
    void theSetterCannotGuessAndTheGuesserCannotSet() {
        Match match = Match.typed();
        assertThat(match.refusalOf(ScrambleMove.guess("tiger")).code()).isEqualTo(ErrorCode.ILLEGAL_MOVE);
        assertThat(match.set("tiger").refusalOf(ScrambleMove.word("zebra")).code())
                .isEqualTo(ErrorCode.ILLEGAL_MOVE);
    }

    @Test
    void theSetterReadsWrongGuessesUnlessTheyAreRude() {
        Match match = Match.typed().set("tiger").guess("lion", "shit");
        assertThat(match.view(0).misses()).containsExactly("lion");
        assertThat(match.view(null).misses()).isEmpty();
    }

    @Test
    void anOfferedMoveLacksOnlyTheTypedWord() {
        assertThat(Match.JSON.writeValueAsString(Match.typed().round.moves(0))).isEqualTo("[{\"type\":\"word\"}]");
    }

    private static void assertFree(Refusal refusal, String message) {
        assertThat(refusal).extracting(Refusal::code, Refusal::key).containsExactly(ErrorCode.INVALID_WORD, message);
    }
}
