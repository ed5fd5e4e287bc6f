package dev.recess.games.scramble;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.Dice;
import dev.recess.game.Game;
import dev.recess.game.GameConformance;
import dev.recess.game.GameContext;
import dev.recess.games.scramble.rules.Duel;
import dev.recess.games.scramble.rules.Puzzle;
import dev.recess.games.scramble.rules.ScrambleMove;
import dev.recess.games.scramble.rules.ScrambleOptions;
import dev.recess.games.scramble.rules.WordCard;
import dev.recess.games.scramble.rules.WordStock;
import dev.recess.support.Party;
import dev.recess.words.Letters;
import dev.recess.words.Scrambler;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ScrambleConformanceTest extends GameConformance<ScrambleOptions, Duel, ScrambleMove> {

    private static final List<String> TYPED =
            List.of("stop", "on", "Ice cream", "don’t", "élève", "Straße", "नमस्ते", "שלום", "this", "blorp");

    @Override
    protected Game<ScrambleOptions, Duel, ScrambleMove> game() {
        return new Scramble();
    }

    @Override
    protected List<Map<String, Object>> optionSets() {
        return List.of(
                Map.of("words", "typed"),
                Map.of("words", "typed", "rounds", 1, "guesses", 10, "language", "de"),
                Map.of("rounds", 2),
                Map.of("words", "en-5", "rounds", 1, "guesses", 1, "hints", "never"),
                Map.of("words", "own", "hints", "after-miss"));
    }

    @Override
    protected GameContext context() {
        return Match.classWith("es", "amor=❤️", "Roma=Roma es una ciudad", "y", "niño");
    }

    @Override
    protected ScrambleMove complete(Duel duel, int seat, ScrambleMove offered, Dice dice) {
        Puzzle puzzle = duel.puzzle();
        if (puzzle != null) {
            String wrong = "zq".repeat(puzzle.misses().size() + 1);
            if (dice.nextInt(10) == 0) {
                return ScrambleMove.GIVE_UP;
            }
            return ScrambleMove.guess(dice.nextInt(3) == 0 ? puzzle.card().word() : wrong);
        }
        List<String> used =
                duel.played().stream().map(played -> played.card().word()).toList();
        List<String> unused = TYPED.stream()
                .filter(word -> used.stream()
                        .noneMatch(
                                old -> Letters.spells(word, old, duel.options().locale())))
                .toList();
        return offered.word() == null ? ScrambleMove.word(dice.pick(unused)) : offered;
    }

    /** Other offers, or another word behind the very same tiles. */
    @Override
    protected Duel withAnotherSecret(Duel duel, int seat, Dice dice) {
        if (seat != duel.setter()) {
            return duel;
        }
        WordStock stock = new WordStock(
                duel.stock().fingerprint(),
                dice.shuffled(duel.stock().cards()),
                duel.stock().offered());
        Puzzle puzzle = duel.puzzle();
        // A hint is meant to tell about its word, so only a word whose hint is not showing is swapped.
        if (puzzle != null && ScrambleView.of(duel, seat).hint() == null) {
            WordCard other = WordCard.typed(String.join("", Scrambler.shuffle(puzzle.tiles(), dice)));
            puzzle = new Puzzle(other, puzzle.tiles(), puzzle.misses());
        }
        return new Duel(
                duel.options(),
                duel.sharesGuesses(),
                duel.memories(),
                stock,
                duel.played(),
                puzzle,
                duel.turn(),
                duel.finished());
    }

    @Override
    public Map<String, Object> untimedOptions() {
        return Map.of("rounds", 2);
    }

    @Override
    public void fillIn(JsonNode table, ObjectNode move) {
        move.put("word", wordFor(table));
    }

    /** A repeated guess would cost nothing, and the game would never end. */
    @Override
    public void fillInWrongly(JsonNode table, ObjectNode move) {
        if (move.get("type").asString().equals("guess")) {
            move.put("word", "z".repeat(table.at("/state/guessesLeft").asInt()) + "qx");
        }
    }

    @Override
    protected void checkInvariants(Duel duel) {
        assertThat(duel.played()).hasSizeLessThanOrEqualTo(duel.length());
        assertThat(duel.stock().offers()).hasSizeBetween(1, WordStock.OFFERS);
        Puzzle puzzle = duel.puzzle();
        if (puzzle != null) {
            List<String> inOrder =
                    Letters.tiles(puzzle.card().word(), duel.options().locale());
            assertThat(puzzle.tiles()).isNotEqualTo(inOrder).containsExactlyInAnyOrderElementsOf(inOrder);
            assertThat(puzzle.misses()).hasSizeLessThan(duel.options().guesses());
        }
    }

    /** A fresh word to set, or the one that the tiles spell. */
    private static String wordFor(JsonNode view) {
        List<String> tiles = view.at("/state/tiles")
                .valueStream()
                .map(JsonNode::asString)
                .sorted()
                .toList();
        return Party.WORDS.stream()
                .filter(word -> Stream.of(word.split("")).sorted().toList().equals(tiles))
                .findFirst()
                .orElse(Party.WORDS.get(view.get("turn").asInt() % Party.WORDS.size()));
    }
}
