package dev.recess.games.spelling.rules;

import dev.recess.game.Attempt;
import dev.recess.game.WordList;
import dev.recess.words.BuiltInLists;
import dev.recess.words.Clues;
import dev.recess.words.Letters;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A word as it is put to the player.
 *
 * @param clue a picture (emoji) or a text
 * @param sentence one that uses the word, to be spoken
 * @param language its list's, as a BCP 47 tag
 * @param again it was missed earlier in this sitting
 */
public record Prompt(
        String word,
        @Nullable String clue,
        @Nullable String sentence,
        Attempt.Source list,
        String language,
        SpellingLevel level,
        boolean again) {

    static Prompt of(WordList.Entry entry, WordList list, SpellingLevel level) {
        Attempt.Source source = new Attempt.Source(list.id(), list.name());
        String sentence = BuiltInLists.sentence(list, entry);
        return new Prompt(entry.word(), entry.hint(), sentence, source, list.language(), level, false);
    }

    public Locale locale() {
        return Locale.forLanguageTag(language);
    }

    /** The word's tiles in their order, with its separators. */
    public List<String> letters() {
        return Letters.tiles(word, locale());
    }

    /** The clue, if that is an emoji. */
    public @Nullable String picture() {
        return clue != null && clue.codePoints().noneMatch(Character::isLetter) ? clue : null;
    }

    /** The sentence, or else the clue if that is a text. */
    public @Nullable String text() {
        return sentence != null || picture() != null ? sentence : clue;
    }

    public @Nullable String textWithGap() {
        String text = text();
        return text == null ? null : Clues.blank(text, word);
    }

    boolean speltBy(String text) {
        return spells(text, word, locale());
    }

    /** Case and a last full stop do not matter. Accents do, and "ss" is no ß. */
    static boolean spells(String text, String word, Locale locale) {
        return Letters.spells(text, word, locale) && Letters.anagrams(text, word, locale);
    }

    Prompt againAt(SpellingLevel next) {
        return new Prompt(word, clue, sentence, list, language, next, true);
    }
}
