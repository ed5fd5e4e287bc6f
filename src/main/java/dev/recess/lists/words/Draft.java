package dev.recess.lists.words;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.WordList;
import dev.recess.game.WordList.Entry;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Mojibake;
import dev.recess.lists.sheet.Phrase;
import dev.recess.lists.sheet.Text;
import dev.recess.words.Letters;
import dev.recess.words.Pictures;
import dev.recess.words.Playable;
import dev.recess.words.PrintedWord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A list as the host has it in the editor. It may hold words that cannot be played, which the game passes over.
 *
 * @param allowed the indexes of the words for which she overrules the rude-word screen
 */
public record Draft(List<Entry> entries, String language, Set<Integer> allowed) {

    public static final int NAME_LENGTH = 60;
    private static final Pattern LANGUAGE = Pattern.compile("[a-z]{2,3}(?:-[A-Z][a-z]{3})?(?:-(?:[A-Z]{2}|[0-9]{3}))?");

    private static final String RUDE = "lists.problem.rude";

    /** What is wrong with the entry at an index. */
    public record Problem(int index, Phrase text) {
        public boolean overrulable() {
            return text.key().equals(RUDE);
        }
    }

    /** An emoji for the entry at an index. */
    public record Picture(int index, String picture) {}

    public Draft {
        if (!LANGUAGE.matcher(language).matches()) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "lists.refusal.language");
        }
    }

    public Draft(List<Entry> entries, String language) {
        this(entries, language, Set.of());
    }

    /** Tidies the entries that a client has sent. */
    public static Draft of(List<Entry> entries, String language) {
        ListLimits.requireEntries(entries.size() <= ListLimits.ENTRIES);
        return new Draft(entries.stream().map(Draft::tidy).toList(), language);
    }

    public Draft allowing(Set<Integer> indexes) {
        return new Draft(entries, language, Set.copyOf(indexes));
    }

    public List<Problem> problems() {
        return problems(Collections.nCopies(entries.size(), ""));
    }

    /** @param sections for each entry, the list that it is to be saved in. A word may be repeated in another. */
    public List<Problem> problems(List<String> sections) {
        if (sections.size() != entries.size()) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "lists.refusal.sections");
        }
        Map<String, Integer> counts = new HashMap<>();
        Locale locale = Locale.forLanguageTag(language);
        Map<List<String>, Integer> rows = new HashMap<>();
        List<Problem> problems = new ArrayList<>();
        for (int index = 0; index < entries.size(); index++) {
            Entry entry = entries.get(index);
            Refusal unplayable = Playable.problemInList(entry.word(), locale, allowed.contains(index));
            String section = sections.get(index);
            int row = counts.merge(section, 1, Integer::sum);
            Integer earlier = unplayable == null
                    ? rows.putIfAbsent(List.of(section, Letters.key(entry.word(), locale)), row)
                    : null;
            if (Mojibake.in(entry.word()) || Mojibake.in(entry.hint())) {
                problems.add(new Problem(index, Phrase.of("lists.problem.garbled")));
            } else if (unplayable != null && unplayable.key().equals(Playable.RUDE)) {
                problems.add(new Problem(index, Phrase.of(RUDE)));
            } else if (unplayable != null) {
                problems.add(new Problem(index, new Phrase(unplayable.key(), unplayable.arguments())));
            } else if (hasLongClue(entry)) {
                problems.add(new Problem(index, Phrase.of("lists.problem.long-hint", ListLimits.CLUE_LENGTH)));
            } else if (earlier != null) {
                problems.add(new Problem(index, Phrase.of("lists.problem.repeated", earlier.toString())));
            }
        }
        return problems;
    }

    /** The pictures that words with no clue could have. */
    public List<Picture> pictures() {
        Pictures pictures = new Pictures(Locale.forLanguageTag(language));
        return IntStream.range(0, entries.size())
                .filter(index -> entries.get(index).hint() == null)
                .boxed()
                .flatMap(index ->
                        pictures.of(entries.get(index).word()).map(picture -> new Picture(index, picture)).stream())
                .toList();
    }

    /** The list to keep, or a refusal that names the row in the way. */
    public WordList named(String id, String givenName) {
        String name = Text.tidy(givenName);
        if (name.isEmpty() || name.length() > NAME_LENGTH) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "lists.refusal.name", NAME_LENGTH);
        }
        requireRowsFit();
        List<Integer> unplayable = Playable.unplayable(entries, allowed, Locale.forLanguageTag(language));
        require(unplayable.size() < entries.size(), "lists.refusal.unplayable");
        List<Integer> overruled = allowed.stream().sorted().toList();
        return new WordList(id, name, language, entries, unplayable, overruled, null);
    }

    /** The words for a worksheet. */
    public List<PrintedWord> printed() {
        requireRowsFit();
        return PrintedWord.of(entries, allowed, Locale.forLanguageTag(language));
    }

    private void requireRowsFit() {
        for (int index = 0; index < entries.size(); index++) {
            Entry entry = entries.get(index);
            String row = String.valueOf(index + 1);
            require(!entry.word().isEmpty(), "lists.refusal.row-empty", row);
            boolean fits = entry.word().length() <= ListLimits.WORD_LENGTH && !hasLongClue(entry);
            require(fits, "lists.refusal.row-long", row, ListLimits.WORD_LENGTH, ListLimits.CLUE_LENGTH);
        }
    }

    private static void require(boolean valid, String key, Object... arguments) {
        if (!valid) {
            throw new Refusal(ErrorCode.INVALID_WORD, key, arguments);
        }
    }

    private static Entry tidy(Entry entry) {
        String clue = Text.tidy(Objects.requireNonNullElse(entry.hint(), ""));
        return new Entry(Text.tidy(entry.word()), clue.isEmpty() ? null : clue);
    }

    private static boolean hasLongClue(Entry entry) {
        return entry.hint() != null && entry.hint().length() > ListLimits.CLUE_LENGTH;
    }
}
