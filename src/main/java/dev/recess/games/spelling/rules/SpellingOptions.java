package dev.recess.games.spelling.rules;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.game.GameContext;
import dev.recess.game.OptionRange;
import dev.recess.game.WordList;
import dev.recess.words.ListLookup;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * What the host chose.
 *
 * @param words a list's id
 * @param hardest the level at which {@code auto} stops
 * @param length the most words that a sitting takes from the list
 * @param review whether due words of other lists are added
 * @param language the list's, as a BCP 47 tag
 */
public record SpellingOptions(
        String words,
        SpellingLevel level,
        SpellingLevel hardest,
        int length,
        boolean review,
        String language,
        String listName) {

    public static final OptionRange LENGTH = new OptionRange(1, 20);

    public static SpellingOptions read(Fields fields, GameContext context) {
        SpellingLevel level = fields.choice("level", SpellingLevel.AUTO);
        SpellingLevel hardest = fields.choice("hardest", SpellingLevel.TYPE);
        if (hardest == SpellingLevel.AUTO) {
            throw Fields.notOneOf("hardest", List.of("look", "listen", "choose", "type"));
        }
        int length = LENGTH.read(fields, "length", 10);
        boolean review = fields.flag("review", true);
        String words = Objects.requireNonNullElse(fields.optionalText("words"), ListLookup.EASIEST);
        WordList list = playableList(words, context);
        return new SpellingOptions(words, level, hardest, length, review, list.language(), list.name());
    }

    /** These options with the easiest built-in list of their language. */
    public SpellingOptions withStarterList() {
        return with(ListLookup.starter(Locale.forLanguageTag(language)));
    }

    /** These options with their list's present name and language. */
    public SpellingOptions refreshed(GameContext context) {
        return with(playableList(words, context));
    }

    private SpellingOptions with(WordList list) {
        return new SpellingOptions(list.id(), level, hardest, length, review, list.language(), list.name());
    }

    /** The level at which to put a word that the player has brought to this step. */
    SpellingLevel levelAt(int step) {
        return level == SpellingLevel.AUTO ? SpellingLevel.ofStep(Math.min(step, hardest.step())) : level;
    }

    static WordList playableList(String id, GameContext context) {
        WordList list = ListLookup.find(id, context)
                .orElseThrow(() -> new Refusal(ErrorCode.INVALID_REQUEST, "spelling.refusal.no-such-list"));
        if (Syllabus.playable(list, entry -> true).findAny().isEmpty()) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "spelling.refusal.unplayable-list");
        }
        return list;
    }
}
