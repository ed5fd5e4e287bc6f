package dev.recess.games.spelling;

import dev.recess.base.Fields;
import dev.recess.game.GameContext;
import dev.recess.game.MetWord;
import dev.recess.game.OwnPlay;
import dev.recess.game.Player;
import dev.recess.game.Round;
import dev.recess.game.Rules;
import dev.recess.game.Standing;
import dev.recess.game.WordList;
import dev.recess.games.spelling.rules.Prompt;
import dev.recess.games.spelling.rules.Sitting;
import dev.recess.games.spelling.rules.SpellingMove;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A sitting that a test plays try by try. */
final class Speller {

    Round<Sitting, SpellingMove> round;
    OwnPlay own = OwnPlay.NOTHING;

    Speller(Map<String, ?> options, GameContext context, MetWord... met) {
        Player player = new Player(false, Standing.NONE, null, List.of(met));
        round = Rules.read(new Spelling(), new Fields(options), context).deal(List.of(player), context, "seed", 0);
    }

    /** A sitting of these entries, as {@link #list} reads them. */
    static Speller at(String level, String language, String... entries) {
        return new Speller(Map.of("words", "own", "level", level), classWith(list("own", language, entries)));
    }

    /** Each entry is {@code word} or {@code word=clue}. */
    static WordList list(String id, String language, String... entries) {
        List<WordList.Entry> read = Arrays.stream(entries)
                .map(entry -> entry.split("="))
                .map(parts -> new WordList.Entry(parts[0], parts.length > 1 ? parts[1] : null))
                .toList();
        return new WordList(id, "List " + id, language, read);
    }

    static GameContext classWith(WordList... lists) {
        return new GameContext(true, Arrays.stream(lists).collect(Collectors.toMap(WordList::id, list -> list))::get);
    }

    Speller spell(String... spellings) {
        for (String spelling : spellings) {
            Sitting before = round.state();
            SpellingMove move = SpellingMove.spell(spelling);
            round = round.play(0, move, 0);
            own = own.afterMove(round.game().tried(before, move, round.state()), 0);
        }
        return this;
    }

    SpellingView view() {
        return (SpellingView) round.view(0);
    }

    List<String> words() {
        return round.state().prompts().stream().map(Prompt::word).toList();
    }

    /** Such as {@code c_t}. */
    static String places(List<String> letters) {
        return letters.stream().map(letter -> letter == null ? "_" : letter).collect(Collectors.joining());
    }
}
