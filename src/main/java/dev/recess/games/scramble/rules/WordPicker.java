package dev.recess.games.scramble.rules;

import dev.recess.game.Dice;
import dev.recess.game.WordList;
import dev.recess.words.Letters;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes from a list the few words that one duel can need. */
public final class WordPicker {

    private static final List<Integer> SEATS = List.of(0, 1);
    private static final int WORDS_PER_COMEBACK = 3;
    private static final int MOST_TWINS = 8;

    private final List<WordList.Entry> entries;
    private final ScrambleOptions options;
    private final Locale language;
    private final List<WordMemory> memories;
    private final ListIndex index;
    private final List<BitSet> seen;

    private final Set<Integer> dealt = new HashSet<>();

    public WordPicker(WordList list, ScrambleOptions options, List<WordMemory> memories) {
        this.entries = list.entries();
        this.options = options;
        this.language = options.locale();
        this.memories = memories;
        this.index = ListIndex.of(list, language);
        this.seen = memories.stream()
                .map(memory -> memory.seen(index.fingerprint()))
                .toList();
    }

    public WordStock deal(Dice dice) {
        List<Integer> places = dice.shuffled(index.distinctPlaces()).stream()
                .filter(index::playable)
                .toList();
        List<WordCard> cards = new ArrayList<>();
        int comebacks = (options.rounds() + WORDS_PER_COMEBACK - 1) / WORDS_PER_COMEBACK;
        for (int guesser : SEATS) {
            cards.addAll(take(missed(places, guesser), comebacks, guesser));
        }
        int each = options.rounds() * (options.typed() ? 1 : WordStock.OFFERS);
        for (int guesser : SEATS) {
            cards.addAll(take(freshFirst(places, guesser), each, null));
        }
        return new WordStock(index.fingerprint(), List.copyOf(cards), 0);
    }

    private List<Integer> freshFirst(List<Integer> places, int guesser) {
        Map<Integer, List<Integer>> byStaleness = new TreeMap<>(places.stream()
                .collect(Collectors.groupingBy(
                        place -> WordCard.staleness(seat -> seen.get(seat).get(place), guesser))));
        return byStaleness.values().stream().flatMap(List::stream).toList();
    }

    /** The words that this seat has missed, oldest first. */
    private List<Integer> missed(List<Integer> places, int seat) {
        List<Integer> hashes = memories.get(seat).missed().stream()
                .map(hash -> Integer.parseUnsignedInt(hash, 16))
                .toList();
        Set<Integer> wanted = Set.copyOf(hashes);
        return places.stream()
                .filter(place -> wanted.contains(word(place).hashCode()))
                .sorted(Comparator.comparingInt(
                        place -> hashes.indexOf(word(place).hashCode())))
                .toList();
    }

    private List<WordCard> take(List<Integer> places, int most, @Nullable Integer missedBy) {
        List<Integer> taken = places.stream()
                .filter(place -> !dealt.contains(place))
                .limit(most)
                .toList();
        dealt.addAll(taken);
        return taken.stream()
                .map(place -> new WordCard(
                        word(place), entries.get(place).hint(), twins(place), place, seenBy(place), missedBy))
                .toList();
    }

    private List<String> twins(int place) {
        return index.anagramsOf(place)
                .mapToObj(this::word)
                .filter(other -> !Letters.spells(other, word(place), language))
                .limit(MOST_TWINS)
                .toList();
    }

    private List<Integer> seenBy(int place) {
        return SEATS.stream().filter(seat -> seen.get(seat).get(place)).toList();
    }

    private String word(int place) {
        return entries.get(place).word();
    }
}
