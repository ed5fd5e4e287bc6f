package dev.recess.games.spelling.rules;

import dev.recess.base.Fields;
import dev.recess.game.Attempt;
import dev.recess.game.Dice;
import dev.recess.game.GameContext;
import dev.recess.game.OptionRange;
import dev.recess.game.PacedWords;
import dev.recess.game.TogetherKind;
import dev.recess.game.WordList;
import dev.recess.words.BuiltInLists;
import dev.recess.words.Letters;
import dev.recess.words.ListLookup;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the teacher chose for a warm-up or a test.
 *
 * @param words a list's id
 * @param length the most words that the round takes from the list
 * @param language the list's, as a BCP 47 tag
 */
public record DictationOptions(String words, int length, String language, String listName) {

    private static final OptionRange LENGTH = new OptionRange(1, 100);

    public static DictationOptions read(Fields fields, GameContext context) {
        int length = LENGTH.read(fields, "length", 100);
        String words = Objects.requireNonNullElse(fields.optionalText("words"), ListLookup.EASIEST);
        WordList list = SpellingOptions.playableList(words, context);
        return new DictationOptions(words, length, list.language(), list.name());
    }

    /** The round's words, each once. */
    public PacedWords choose(TogetherKind kind, GameContext context, Dice dice) {
        WordList list = SpellingOptions.playableList(words, context);
        Locale locale = Locale.forLanguageTag(list.language());
        Set<String> seen = new HashSet<>();
        List<WordList.Entry> all = Syllabus.playable(list, entry -> seen.add(Letters.key(entry.word(), locale)))
                .toList();
        List<WordList.Entry> drawn = dice.shuffled(all).subList(0, Math.min(length, all.size()));
        // Anyone can read a built-in list, so its order would give the next word away.
        Stream<WordList.Entry> ordered = BuiltInLists.find(words).isPresent()
                ? drawn.stream()
                : all.stream().filter(Set.copyOf(drawn)::contains);
        List<Prompt> prompts =
                ordered.map(entry -> Prompt.of(entry, list, SpellingLevel.TYPE)).toList();

        boolean tiled = kind == TogetherKind.WARM_UP;
        List<PacedWords.Cue> cues = new ArrayList<>();
        for (Prompt prompt : prompts) {
            cues.add(new PacedWords.Cue(
                    cues.size() + 1,
                    prompt.word(),
                    prompt.text(),
                    prompt.textWithGap(),
                    prompt.picture(),
                    tiled ? OpenWord.scrambled(prompt, dice) : null));
        }
        Attempt.Source source = new Attempt.Source(list.id(), list.name());
        List<String> alphabet = tiled ? null : Alphabets.of(locale, prompts);
        return new PacedWords(new PacedWords.Heading(kind, null, source, list.language(), alphabet), List.copyOf(cues));
    }
}
