package dev.recess.games.scramble;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.game.GameContext;
import dev.recess.game.Player;
import dev.recess.game.WordList;
import dev.recess.games.scramble.rules.ScrambleMove;
import dev.recess.games.scramble.rules.WordCard;
import dev.recess.words.BuiltInLists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListWordsTest {

    private static final Map<String, Object> OWN = Map.of("words", "own");
    private static final Map<String, Object> ONE_GUESS = Map.of("words", "own", "guesses", 1);

    @Test
    void aClassPlaysTheEasiestListAndFriendsType() {
        assertThat(deal(Map.of(), Match.classWith("en")).round.state().options().words())
                .isEqualTo("en-1");
        assertThat(Match.typed().round.state().options().words()).isEqualTo("typed");
    }

    @Test
    void theSetterSecretlyPicksOneOfThreeOfferedWords() {
        Match match = deal(OWN, madeUp(40));
        List<String> offers = match.offers();
        assertThat(offers).hasSize(3);
        assertThat(match.sentTo(1) + match.sentTo(null)).doesNotContain(offers);
        assertThat(match.refusalOf(ScrambleMove.word("tiger")).key()).isEqualTo("scramble.refusal.not-offered");
        assertThat(match.set(offers.get(2)).sentTo(0)).doesNotContain(offers);
    }

    @Test
    void aWordThatWasPassedOverIsNotOfferedToItsGuesser() {
        Match match = deal(OWN, madeUp(40));
        List<String> offered = new ArrayList<>();
        while (!match.round.finished()) {
            offered.addAll(match.offers());
            solveFirstOffer(match);
        }
        assertThat(offered).hasSize(18).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5, 6, 20, 61})
    void noWordRepeatsUntilTheListIsUsedUp(int size) {
        List<String> words = new ArrayList<>();
        List<Player> players = Match.STRANGERS;
        while (words.size() < 2 * size) {
            Match match = new Match(OWN, madeUp(size), players, "duel" + words.size());
            while (!match.round.finished()) {
                words.add(solveFirstOffer(match));
            }
            players = match.playersAfter();
        }
        assertThat(words.subList(0, size)).doesNotHaveDuplicates();
        assertThat(words.subList(size, 2 * size)).doesNotHaveDuplicates();
    }

    @Test
    void aMissedWordComesBackForThatPlayerUntilItIsSolved() {
        GameContext context = madeUp(200);
        Match first = deal(ONE_GUESS, context);
        String missed = first.offers().get(0);
        first.set(missed).guess("no").round = first.round.stop();

        List<Player> swapped = List.of(first.playersAfter().get(1), Player.BOT);
        Match second = new Match(ONE_GUESS, context, swapped, "second");
        assertThat(second.offers()).doesNotContain(missed);
        solveFirstOffer(second);
        assertThat(second.offers()).hasSize(3).contains(missed);
        assertThat(second.letBotMove().guess(missed).view(0).previous().solved())
                .isTrue();

        Match third = new Match(ONE_GUESS, context, second.playersAfter(), "third");
        assertThat(third.round.state().stock().cards())
                .extracting(WordCard::word)
                .doesNotContain(missed);
    }

    @Test
    void aListOfFiveThousandWordsLeavesASmallStateAndASmallNote() {
        List<Player> players = Match.STRANGERS;
        for (int size = 4_995; size <= 5_000; size++) {
            Match match = new Match(Map.of("words", "own", "guesses", 1, "rounds", 10), madeUp(size), players, "s");
            while (!match.round.finished()) {
                match.letBotMove().guess("no");
            }
            players = match.playersAfter();
            assertThat(players.get(0).note()).hasSizeLessThan(3_000);
            assertThat(match.round.state().stock().cards()).hasSizeLessThan(70);
        }
    }

    @Test
    void aDealGoesByWhatWasFoundWhenTheListWasSaved() {
        List<WordList.Entry> entries = List.of(new WordList.Entry("moon", null), new WordList.Entry("star", null));
        WordList saved = new WordList("own", "Sky", "en", entries, List.of(1), List.of(), null);

        assertThat(deal(Map.of("words", "own"), new GameContext(true, id -> saved))
                        .offers())
                .containsExactly("moon");
    }

    @Test
    void wordsThatCannotBePlayedAreNeverOffered() {
        assertThat(deal(OWN, Match.classWith("en", "a", "I", "cat", "Cat", "r2d2", "shit"))
                        .offers())
                .containsExactly("cat");
        assertThatThrownBy(() -> deal(OWN, Match.classWith("en", "a", "I")))
                .hasMessage("scramble.refusal.unplayable-list");
    }

    @ParameterizedTest
    @CsvSource({"at-once, A ___ purrs, A ___ purrs", "after-miss, , A ___ purrs", "never, , "})
    void theHostChoosesWhenAHintShows(String hints, String atFirst, String afterAMiss) {
        Match match = deal(Map.of("words", "own", "hints", hints), Match.classWith("en", "cat=A Cat purrs"));
        assertThat(match.set("cat").view(1).hint()).isEqualTo(atFirst);
        assertThat(match.guess("tca").view(1).hint()).isEqualTo(afterAMiss);
    }

    @Test
    void anotherWordOfTheListWithTheSameLettersCostsNoGuess() {
        Match match = deal(OWN, Match.classWith("es", "amor", "Roma")).set("amor");
        assertThat(match.refusalOf(ScrambleMove.guess("roma")).key()).isEqualTo("scramble.refusal.other-word");
    }

    @Test
    void inAClassNothingThatOneChildTypesReachesAnother() {
        Match match = deal(OWN, Match.classWith("en", "cat")).set("CAT").guess("you smell");
        assertThat(match.sentTo(0) + match.sentTo(null)).doesNotContain("smell");
        assertThat(match.view(1).misses()).containsExactly("you smell");
        assertThat(match.guess("cAt").view(0).previous().word()).isEqualTo("cat");
    }

    @ParameterizedTest
    @CsvSource({"en, en-2", "fr, fr-1", "tr, en-2"})
    void inATypedDuelTheComputerSetsWordsFromABuiltInList(String language, String list) {
        WordCard card = Match.typed(Map.of("language", language))
                .letBotMove()
                .round
                .state()
                .puzzle()
                .card();
        assertThat(BuiltInLists.find(list).orElseThrow().entries())
                .anyMatch(entry ->
                        entry.word().equals(card.word()) && entry.hint().equals(card.hint()));
    }

    @ParameterizedTest
    @CsvSource({"en-1, 55, 80", "en-3, 45, 70", "en-5, 30, 55", "es-1, 45, 75"})
    void theComputerGuessesLikeABeatableChild(String list, int leastPercent, int mostPercent) {
        int solved = 0;
        for (int seed = 0; seed < 20; seed++) {
            Match match =
                    new Match(Map.of("words", list, "rounds", 10), GameContext.FRIENDS, Match.STRANGERS, "s" + seed);
            while (!match.round.finished()) {
                match.letBotMove();
            }
            solved += match.round.result().scores().stream()
                    .mapToInt(score -> score)
                    .sum();
        }
        assertThat(solved / 4).isBetween(leastPercent, mostPercent);
    }

    @ParameterizedTest
    @CsvSource({"on", "éè", "aaaaaaaaab", "नमस्ते", "'a-b'"})
    void theComputerAlwaysHasAGuessThatCounts(String word) {
        for (int seed = 0; seed < 20; seed++) {
            Match match = new Match(Map.of("guesses", 10), GameContext.FRIENDS, Match.STRANGERS, "s" + seed).set(word);
            while (match.view(1).previous() == null) {
                int turn = match.round.turn();
                assertThat(match.letBotMove().round.turn()).isGreaterThan(turn);
            }
        }
    }

    private static Match deal(Map<String, ?> options, GameContext context) {
        return new Match(options, context, Match.STRANGERS, "seed");
    }

    private static String solveFirstOffer(Match match) {
        String word = match.offers().get(0);
        match.set(word).guess(word);
        return word;
    }

    /** A class with a list of that many different nonsense words. */
    private static GameContext madeUp(int size) {
        return Match.classWith(
                "en",
                IntStream.range(0, size)
                        .mapToObj(number -> Integer.toString(number)
                                .chars()
                                .mapToObj(digit -> Character.toString("bdhjlmqrvw".charAt(digit - '0')))
                                .reduce("zy", String::concat))
                        .toArray(String[]::new));
    }
}
