package dev.recess.games.spelling;

import static dev.recess.games.spelling.Speller.classWith;
import static dev.recess.games.spelling.Speller.list;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.Attempt;
import dev.recess.game.GameContext;
import dev.recess.game.MetWord;
import dev.recess.game.WordList;
import dev.recess.games.spelling.rules.Prompt;
import dev.recess.games.spelling.rules.SpellingLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SittingWordsTest {

    private static final WordList WEEK = list("week", "en", "cat", "dog", "pig", "hen", "fox", "Cat", "y");
    private static final GameContext CLASS = classWith(WEEK, list("old", "fr", "chat=🐱", "loup", "ours"));

    @ParameterizedTest
    @CsvSource({"1, fox", "2, fox pig", "3, fox pig hen", "4, fox pig hen dog", "9, fox pig hen dog cat"})
    void dueWordsComeFirstThenNewOnesThenThoseMetLongestAgo(int length, String words) {
        Speller speller = new Speller(
                Map.of("words", "week", "length", length), CLASS, due("fox", "week"), resting("dog"), resting("CAT"));

        assertThat(speller.words()).containsExactlyInAnyOrder(words.split(" "));
    }

    @Test
    void aFullSittingIsJoinedByTheMostOverdueOlderWordInItsOwnLanguage() {
        Speller speller =
                new Speller(Map.of("words", "week", "length", 5), CLASS, due("chat", "old"), due("loup", "old"));

        assertThat(speller.words()).containsExactlyInAnyOrder("cat", "dog", "pig", "hen", "fox", "chat");
        assertThat(speller.round.state().prompts())
                .extracting(Prompt::word, Prompt::clue, Prompt::language, Prompt::list)
                .contains(tuple("chat", "🐱", "fr", new Attempt.Source("old", "List old")));
    }

    @Test
    void olderWordsFillAShortListsSittingUnlessReviewIsOff() {
        MetWord[] met = {due("chat", "old"), due("loup", "old"), due("cow", "en-1"), resting("ours")};

        assertThat(new Speller(Map.of("words", "week"), CLASS, met).words())
                .hasSize(8)
                .contains("chat", "loup", "cow");
        assertThat(new Speller(Map.of("words", "week", "review", false), CLASS, met).words())
                .hasSize(5);
    }

    @Test
    void aWordWhoseListIsDeletedOrDamagedOrHasLostItStaysAway() {
        GameContext context = new GameContext(true, id -> {
            if (id.equals("damaged")) {
                throw new Refusal(ErrorCode.UNREADABLE_LIST);
            }
            return CLASS.lists().apply(id);
        });
        MetWord[] met = {due("sun", "deleted"), due("bus", "damaged"), due("lou", "old"), due("ours", "old")};

        assertThat(new Speller(Map.of("words", "week"), context, met).words())
                .containsExactlyInAnyOrder("cat", "dog", "pig", "hen", "fox", "ours");
    }

    @Test
    void aDealReadsOnlyAFewOlderLists() {
        List<String> read = new ArrayList<>();
        GameContext context = new GameContext(true, id -> {
            read.add(id);
            return list(id, "en", "cat");
        });

        new Speller(
                Map.of(),
                context,
                IntStream.range(0, 40).mapToObj(n -> due("cat", "l" + n)).toArray(MetWord[]::new));

        assertThat(read).containsExactly("l0", "l1", "l2", "l3");
    }

    @ParameterizedTest
    @CsvSource({"0, type, LOOK, LOOK", "1, type, LISTEN, LOOK", "3, type, TYPE, CHOOSE", "3, listen, LISTEN, LOOK"})
    void autoPutsAWordAtHerLevelAndOneLowerAfterAMiss(
            int reached, String hardest, SpellingLevel first, SpellingLevel second) {
        Speller speller = new Speller(
                Map.of("words", "week", "length", 1, "hardest", hardest),
                CLASS,
                new MetWord("fox", "week", reached, true, false));

        assertThat(speller.view().level()).isEqualTo(first);
        assertThat(speller.spell("fxo", "fox").view().level()).isEqualTo(second);
    }

    @ParameterizedTest
    @CsvSource({"words, typed", "words, nothing", "level, hard", "hardest, auto"})
    void badOptionsAreRefused(String name, String value) {
        GameContext context = classWith(list("nothing", "en", "y", "4x4"));

        assertThatThrownBy(() -> new Speller(Map.of(name, value), context))
                .hasFieldOrPropertyWithValue("code", ErrorCode.INVALID_REQUEST);
    }

    private static MetWord due(String word, String list) {
        return new MetWord(word, list, 0, true, false);
    }

    private static MetWord resting(String word) {
        return new MetWord(word, "week", 1, false, false);
    }
}
