package dev.recess.games.spelling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.ConditionalCheck;
import dev.recess.game.Dice;
import dev.recess.game.Game;
import dev.recess.game.GameConformance;
import dev.recess.game.GameContext;
import dev.recess.games.spelling.rules.Prompt;
import dev.recess.games.spelling.rules.Sitting;
import dev.recess.games.spelling.rules.SpellingMove;
import dev.recess.games.spelling.rules.SpellingOptions;
import dev.recess.words.Scrambler;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class SpellingConformanceTest extends GameConformance<SpellingOptions, Sitting, SpellingMove> {

    @Override
    protected Game<SpellingOptions, Sitting, SpellingMove> game() {
        return new Spelling();
    }

    @Override
    protected List<Map<String, Object>> optionSets() {
        return List.of(
                Map.of(),
                Map.of("words", "en-5", "level", "listen", "length", 3),
                Map.of("words", "fr-1", "level", "choose", "length", 4),
                Map.of("words", "de-1", "level", "type", "length", 2),
                Map.of("words", "own", "level", "choose"),
                Map.of("words", "own", "level", "type"));
    }

    @Override
    protected GameContext context() {
        return Speller.classWith(Speller.list("own", "en", "Ice cream=🍦", "don’t", "y", "Mr.", "élève", "नमस्ते"));
    }

    @Override
    protected SpellingMove complete(Sitting sitting, int seat, SpellingMove offered, Dice dice) {
        String word = sitting.prompt().word();
        String shuffled = String.join("", Scrambler.shuffle(sitting.prompt().letters(), dice));
        return SpellingMove.spell(dice.pick(List.of(word, word, "z" + word, shuffled, "zq")));
    }

    /** Other words behind the same tiles and pictures. Only a spectator is left to keep them from. */
    @Override
    protected Sitting withAnotherSecret(Sitting sitting, int seat, Dice dice) {
        if (sitting.finished()) {
            return sitting;
        }
        List<Prompt> others = sitting.prompts().stream()
                .map(old -> new Prompt(
                        String.join("", Scrambler.shuffle(old.letters(), dice)),
                        old.clue(),
                        "Another sentence.",
                        old.list(),
                        old.language(),
                        old.level(),
                        old.again()))
                .toList();
        return new Sitting(
                sitting.options(), others, sitting.misses(), sitting.alphabets(), sitting.open(), sitting.turn());
    }

    @Override
    protected Set<ConditionalCheck> inapplicable() {
        return Set.of(ConditionalCheck.OUT_OF_TURN, ConditionalCheck.SECRET_IN_BOT);
    }

    @Override
    public Map<String, Object> untimedOptions() {
        return Map.of("length", 4);
    }

    @Override
    public void fillIn(JsonNode table, ObjectNode move) {
        move.put("word", table.at("/state/say").asString());
    }

    /** A word is open until it has been built, so each is missed only once. */
    @Override
    public void fillInWrongly(JsonNode table, ObjectNode move) {
        fillIn(table, move);
        if (table.at("/state/misses").asInt() == 0) {
            move.put("word", "zqx");
        }
    }

    @Override
    protected void checkInvariants(Sitting sitting) {
        assertThat(sitting.prompts())
                .hasSizeLessThanOrEqualTo(2 * sitting.options().length());
        if (sitting.finished()) {
            return;
        }
        SpellingView view = SpellingView.of(sitting, 0);
        List<String> offered = new ArrayList<>(view.tiles() == null ? view.alphabet() : view.tiles());
        assertThat(sitting.prompt().letters())
                .as("the word can be built")
                .allMatch(letter -> view.tiles() == null ? offered.contains(letter) : offered.remove(letter));
        if (view.kept() != null) {
            assertThat(view.kept()).as("a letter is left to place").containsNull();
        }
    }
}
