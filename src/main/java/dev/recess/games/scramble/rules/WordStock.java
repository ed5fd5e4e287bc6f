package dev.recess.games.scramble.rules;

import dev.recess.words.Letters;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The list words of one duel, as a queue. The first few are on offer to the setter.
 *
 * @param fingerprint a hash of the whole list that they came from
 */
public record WordStock(String fingerprint, List<WordCard> cards, int offered) {

    public static final int OFFERS = 3;

    // Priorities: the lowest is offered first. Those of WordCard.staleness lie between the first two.
    private static final int DUE = -1;
    private static final int KEPT_FOR_OTHER = 4;
    private static final int PLAYED = 8;
    private static final int JUST_PLAYED = 1_000;

    public List<WordCard> offers() {
        return cards.subList(0, offered);
    }

    /**
     * Sends the last offers to the back and makes new ones: a word that the guesser once missed, then the least used.
     * There are fewer than three where that spares a repeat.
     */
    public WordStock offerFor(int guesser, List<PlayedWord> played, Locale language) {
        List<WordCard> queue = new ArrayList<>(cards);
        Collections.rotate(queue, -offered);
        List<String> used = played.stream()
                .map(word -> Letters.key(word.card().word(), language))
                .toList();
        NavigableMap<Integer, List<WordCard>> byPriority = new TreeMap<>(
                queue.stream().collect(Collectors.groupingBy(card -> priority(card, guesser, used, language))));
        Stream<WordCard> comeback =
                byPriority.getOrDefault(DUE, List.of()).stream().limit(1);
        Stream<WordCard> freshest =
                byPriority.tailMap(DUE, false).values().stream().limit(1).flatMap(List::stream);
        List<WordCard> offers = Stream.concat(comeback, freshest).limit(OFFERS).toList();
        queue.removeAll(offers);
        queue.addAll(0, offers);
        return new WordStock(fingerprint, List.copyOf(queue), offers.size());
    }

    private static int priority(WordCard card, int guesser, List<String> used, Locale language) {
        String key = Letters.key(card.word(), language);
        if (used.contains(key)) {
            return used.get(used.size() - 1).equals(key) ? JUST_PLAYED : PLAYED * Collections.frequency(used, key);
        }
        if (card.missedBy() != null) {
            return card.comesBackFor(guesser) ? DUE : KEPT_FOR_OTHER;
        }
        return WordCard.staleness(card.seenBy()::contains, guesser);
    }
}
