package dev.recess.games.scramble.rules;

import dev.recess.game.Dice;
import dev.recess.game.WordList;
import dev.recess.words.Letters;
import dev.recess.words.Playable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes from a list the few words that one duel can need. Only those get the costly checks. */
public final class WordPicker {

    private static final List<Integer> SEATS = List.of(0, 1);
    private static final int WORDS_PER_COMEBACK = 3;
    private static final int MOST_TWINS = 8;

    private final List<WordList.Entry> entries;
    private final ScrambleOptions options;
    private final Locale language;
    private final List<WordMemory> memories;
    private final String fingerprint;
    private final List<BitSet> seen;
    private final int[] letterSums;
    private final Set<Integer> dealt = new HashSet<>();

    public WordPicker(WordList list, ScrambleOptions options, List<WordMemory> memories) {
        this.entries = list.entries();
        this.options = options;
        this.language = options.locale();
        this.memories = memories;
        this.fingerprint =
                WordMemory.hash(entries.stream().map(WordList.Entry::word).collect(Collectors.joining("\n")));
        this.seen = memories.stream().map(memory -> memory.seen(fingerprint)).toList();
        this.letterSums = IntStream.range(0, entries.size())
                .map(place -> lowerCase(place).chars().sum())
                .toArray();
    }

    public WordStock deal(Dice dice) {
        Set<String> spellings = new HashSet<>();
        List<Integer> places = dice.shuffled(IntStream.range(0, entries.size())
                .filter(place -> spellings.add(lowerCase(place)))
                .boxed()
                .toList());
        List<WordCard> cards = new ArrayList<>();
        int comebacks = (options.rounds() + WORDS_PER_COMEBACK - 1) / WORDS_PER_COMEBACK;
        for (int guesser : SEATS) {
            cards.addAll(take(missed(places, guesser), comebacks, guesser));
        }
        int each = options.rounds() * (options.typed() ? 1 : WordStock.OFFERS);
        for (int guesser : SEATS) {
            cards.addAll(take(freshFirst(places, guesser), each, null));
        }
        return new WordStock(fingerprint, List.copyOf(cards), 0);
    }

    private List<Integer> freshFirst(List<Integer> places, int guesser) {
        Map<Integer, List<Integer>> byStaleness = new TreeMap<>(places.stream()
                .collect(Collectors.groupingBy(
                        place -> WordCard.staleness(seat -> seen.get(seat).get(place), guesser))));
        return byStaleness.values().stream().flatMap(List::stream).toList();
    }

    /** The words that this seat has missed, oldest first. */
    private List<Integer> missed(List<Integer> places, int seat) {
        List<String> hashes = memories.get(seat).missed();
        return places.stream()
                .filter(place -> hashes.contains(WordMemory.hash(word(place))))
                .sorted(Comparator.comparingInt(place -> hashes.indexOf(WordMemory.hash(word(place)))))
                .toList();
    }

    private List<WordCard> take(List<Integer> places, int most, @Nullable Integer missedBy) {
        List<Integer> taken = places.stream()
                .filter(place -> !dealt.contains(place) && Playable.problem(word(place), language) == null)
                .limit(most)
                .toList();
        dealt.addAll(taken);
        return taken.stream()
                .map(place -> new WordCard(
                        word(place), entries.get(place).hint(), twins(place), place, seenBy(place), missedBy))
                .toList();
    }

    private List<String> twins(int place) {
        int[] letters = lowerCase(place).chars().sorted().toArray();
        return IntStream.range(0, entries.size())
                .filter(other -> letterSums[other] == letterSums[place])
                .filter(other -> Arrays.equals(lowerCase(other).chars().sorted().toArray(), letters))
                .mapToObj(this::word)
                .filter(other -> !Letters.spells(other, word(place), language))
                .limit(MOST_TWINS)
                .toList();
    }

    private List<Integer> seenBy(int place) {
        return SEATS.stream().filter(seat -> seen.get(seat).get(place)).toList();
    }

    private String lowerCase(int place) {
        return word(place).toLowerCase(language);
    }

    private String word(int place) {
        return entries.get(place).word();
    }
}
