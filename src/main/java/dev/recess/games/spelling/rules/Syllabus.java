package dev.recess.games.spelling.rules;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.GameContext;
import dev.recess.game.MetWord;
import dev.recess.game.WordList;
import dev.recess.words.Letters;
import dev.recess.words.ListLookup;
import dev.recess.words.Playable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses the words of a sitting, from its list and from the player's record. */
final class Syllabus {

    /** Each list that is not built in is a read from the store. */
    private static final int MOST_OTHER_LISTS = 4;

    /** The words of deleted lists stay due for ever, and must not use up the places of those that still exist. */
    private static final int MOST_LISTS_TRIED = 16;

    /** A list that fills the sitting by itself is joined by one older word for so many of its own. */
    private static final int OWN_WORDS_PER_OLDER = 5;

    private final SpellingOptions options;
    private final List<MetWord> met;
    private final GameContext context;

    /** @param met most overdue first */
    Syllabus(SpellingOptions options, List<MetWord> met, GameContext context) {
        this.options = options;
        this.met = met;
        this.context = context;
    }

    /** The list's due words and then its new ones; due words of other lists; and the list's others if room is left. */
    List<Prompt> choose() {
        WordList list = SpellingOptions.playableList(options.words(), context);
        int length = options.length();
        List<Prompt> own = Stream.concat(metIn(list, MetWord::due), newIn(list, length).stream())
                .limit(length)
                .toList();
        Map<String, Prompt> chosen = new LinkedHashMap<>();
        add(chosen, own.stream(), length);
        if (options.review()) {
            add(chosen, olderDue(), Math.max(length, own.size() + length / OWN_WORDS_PER_OLDER));
        }
        add(chosen, metIn(list, word -> !word.due()), length);
        return List.copyOf(chosen.values());
    }

    /** The entries that pass a test and can be played. A list that was saved without that check is checked lazily. */
    static Stream<WordList.Entry> playable(WordList list, Predicate<WordList.Entry> wanted) {
        Locale language = Locale.forLanguageTag(list.language());
        Set<Integer> unplayable = list.unplayable() == null ? null : Set.copyOf(list.unplayable());
        return IntStream.range(0, list.entries().size())
                .filter(place -> unplayable == null || !unplayable.contains(place))
                .mapToObj(list.entries()::get)
                .filter(wanted)
                .filter(entry -> unplayable != null || Playable.problemInList(entry.word(), language, false) == null);
    }

    private static void add(Map<String, Prompt> chosen, Stream<Prompt> candidates, int size) {
        Iterator<Prompt> next = candidates.iterator();
        while (chosen.size() < size && next.hasNext()) {
            Prompt prompt = next.next();
            chosen.putIfAbsent(Letters.key(prompt.word(), prompt.locale()), prompt);
        }
    }

    private List<Prompt> newIn(WordList list, int most) {
        Set<String> seen = met.stream().map(word -> key(word.word(), list)).collect(Collectors.toSet());
        return playable(list, entry -> seen.add(key(entry.word(), list)))
                .limit(most)
                .map(entry -> Prompt.of(entry, list, options.levelAt(0)))
                .toList();
    }

    /** The words of the record that pass a test and are on this list, in the record's order. */
    private Stream<Prompt> metIn(WordList list, Predicate<MetWord> wanted) {
        List<MetWord> words = met.stream().filter(wanted).toList();
        Set<String> keys = words.stream().map(word -> key(word.word(), list)).collect(Collectors.toSet());
        Map<String, WordList.Entry> entries = playable(list, entry -> keys.contains(key(entry.word(), list)))
                .collect(Collectors.toMap(entry -> key(entry.word(), list), entry -> entry, (first, twin) -> first));
        return words.stream()
                .flatMap(word -> Stream.ofNullable(entries.get(key(word.word(), list)))
                        .map(entry -> Prompt.of(entry, list, options.levelAt(word.level()))));
    }

    /** A word comes back only while it is on its list, so a typing mistake that has been mended does not. */
    private Stream<Prompt> olderDue() {
        List<MetWord> due = met.stream().filter(MetWord::due).toList();
        Map<String, Integer> ranks = new HashMap<>();
        due.forEach(word -> ranks.putIfAbsent(Letters.key(word.word(), Locale.ROOT), ranks.size()));
        return due.stream()
                .map(MetWord::list)
                .filter(id -> !id.equals(options.words()))
                .distinct()
                .limit(MOST_LISTS_TRIED)
                .flatMap(id -> readable(id).stream())
                .limit(MOST_OTHER_LISTS)
                .flatMap(list -> metIn(list, word -> word.due() && list.id().equals(word.list())))
                .sorted(Comparator.comparing(
                        prompt -> ranks.getOrDefault(Letters.key(prompt.word(), Locale.ROOT), ranks.size())));
    }

    /** An older list that has been deleted or damaged must not stop the deal. */
    private Optional<WordList> readable(String id) {
        try {
            return ListLookup.find(id, context);
        } catch (Refusal refusal) {
            if (refusal.code() != ErrorCode.UNREADABLE_LIST) {
                throw refusal;
            }
            return Optional.empty();
        }
    }

    private static String key(String word, WordList list) {
        return Letters.key(word, Locale.forLanguageTag(list.language()));
    }
}
