package dev.recess.games.scramble.rules;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.game.GameContext;
import dev.recess.game.OptionRange;
import dev.recess.game.WordList;
import dev.recess.words.BuiltInLists;
import dev.recess.words.Dictionary;
import dev.recess.words.ListLookup;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the host chose.
 *
 * @param rounds how many words each player sets
 * @param words {@code typed}, or a list's id
 * @param hearWord the guesser of a list word can hear it
 * @param keepTiles her right tiles stay after a miss
 * @param language a BCP 47 tag: the list's, or the host's choice for typed words
 * @param listName null for typed words
 */
public record ScrambleOptions(
        int rounds,
        int guesses,
        String words,
        HintTime hints,
        boolean hearWord,
        boolean keepTiles,
        String language,
        @Nullable String listName) {

    public static final OptionRange ROUNDS = new OptionRange(1, 10);
    public static final OptionRange GUESSES = new OptionRange(1, 10);

    private static final String TYPED = "typed";
    private static final String COMPUTERS_LIST = "en-2";
    private static final Pattern LANGUAGE_TAG = Pattern.compile("[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8}){0,3}");

    public static ScrambleOptions read(Fields fields, GameContext context) {
        int rounds = ROUNDS.read(fields, "rounds", 3);
        int guesses = GUESSES.read(fields, "guesses", 3);
        HintTime hints = fields.choice("hints", HintTime.AT_ONCE);
        boolean hearWord = fields.flag("hearWord", false);
        boolean keepTiles = fields.flag("keepTiles", false);
        String words = Objects.requireNonNullElse(
                fields.optionalText("words"), context.classroom() ? ListLookup.EASIEST : TYPED);
        if (words.equals(TYPED)) {
            return new ScrambleOptions(rounds, guesses, words, hints, false, false, language(fields), null);
        }
        WordList list = playableList(words, context);
        return new ScrambleOptions(rounds, guesses, words, hints, hearWord, keepTiles, list.language(), list.name());
    }

    public boolean typed() {
        return words.equals(TYPED);
    }

    public Locale locale() {
        return Locale.forLanguageTag(language);
    }

    /** The dictionary of the words' language, if it has one. Typed words may also be English, whatever the language. */
    public List<Dictionary> dictionaries() {
        return Stream.concat(Dictionary.of(locale()).stream(), Stream.ofNullable(typed() ? Dictionary.ENGLISH : null))
                .distinct()
                .toList();
    }

    /** Whether a dictionary lacks this word, in a language that has one. */
    boolean unknown(String word) {
        return Dictionary.of(locale()).isPresent()
                && dictionaries().stream().noneMatch(dictionary -> dictionary.knows(word));
    }

    private boolean english() {
        return locale().getLanguage().equals("en");
    }

    /** Where words are offered from. With typed words only the computer needs a list. */
    public WordList list(GameContext context) {
        if (!typed()) {
            return playableList(words, context);
        }
        return BuiltInLists.find(english() ? COMPUTERS_LIST : locale().getLanguage() + "-1")
                .or(() -> BuiltInLists.find(COMPUTERS_LIST))
                .orElseThrow();
    }

    /** These options with the easiest built-in list of their language, or else of English. */
    public ScrambleOptions withStarterList() {
        return with(ListLookup.starter(locale()));
    }

    public ScrambleOptions with(WordList list) {
        return new ScrambleOptions(
                rounds, guesses, list.id(), hints, hearWord, keepTiles, list.language(), list.name());
    }

    private static String language(Fields fields) {
        String tag = Objects.requireNonNullElse(fields.optionalText("language"), "en");
        if (!LANGUAGE_TAG.matcher(tag).matches()) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "scramble.refusal.language");
        }
        return tag;
    }

    private static WordList playableList(String id, GameContext context) {
        WordList list = ListLookup.find(id, context)
                .orElseThrow(() -> new Refusal(ErrorCode.INVALID_REQUEST, "scramble.refusal.no-such-list"));
        if (!ListIndex.of(list, Locale.forLanguageTag(list.language())).anyPlayable()) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "scramble.refusal.unplayable-list");
        }
        return list;
    }
}
