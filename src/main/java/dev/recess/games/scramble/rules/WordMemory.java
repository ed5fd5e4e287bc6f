package dev.recess.games.scramble.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one person carries from duel to duel. As a note it is under 3 KB, even for lists of 5,000 words.
 *
 * @param missed the hashes of the words that are to come back, oldest first
 * @param lists for the latest few lists {@code FINGERPRINT:BITS}, with a bit for each word that has been played
 */
public record WordMemory(List<String> missed, List<String> lists) {

    private static final int MOST_MISSED = 30;
    private static final int MOST_LISTS = 3;

    public static WordMemory read(@Nullable String note) {
        String[] halves = (note == null ? "" : note).split("\\|", 2);
        return new WordMemory(items(halves[0]), halves.length > 1 ? items(halves[1]) : List.of());
    }

    public String note() {
        return String.join(" ", missed) + "|" + String.join(" ", lists);
    }

    /** Java specifies {@link String#hashCode}, so this stays the same from release to release. */
    static String hash(String text) {
        return Integer.toHexString(text.hashCode());
    }

    BitSet seen(String fingerprint) {
        return lists.stream()
                .filter(list -> list.startsWith(fingerprint + ":"))
                .map(list -> BitSet.valueOf(Base64.getDecoder().decode(list.substring(fingerprint.length() + 1))))
                .findFirst()
                .orElseGet(BitSet::new);
    }

    /** This memory after a duel in that seat. */
    public WordMemory after(List<PlayedWord> words, int seat, String fingerprint) {
        List<PlayedWord> listed =
                words.stream().filter(word -> word.card().place() != null).toList();
        return new WordMemory(missedAfter(listed, seat), listsWith(fingerprint, seenAfter(listed, seat, fingerprint)));
    }

    private BitSet seenAfter(List<PlayedWord> words, int seat, String fingerprint) {
        BitSet seen = seen(fingerprint);
        Set<WordCard> earlier = new HashSet<>();
        for (PlayedWord word : words) {
            WordCard card = word.card();
            int place = Objects.requireNonNull(card.place());
            // A guesser gets a word again only when no new one is left, so that is where the list starts over.
            boolean repeat = !earlier.add(card) || card.seenBy().contains(word.guesser());
            if (repeat && card.missedBy() == null && seen.get(place)) {
                seen.clear();
            }
            seen.set(place, !missedAgain(word, seat));
        }
        return seen;
    }

    private List<String> missedAfter(List<PlayedWord> words, int seat) {
        List<String> hashes = new ArrayList<>(missed);
        for (PlayedWord word : words) {
            if (word.guesser() == seat) {
                hashes.remove(hash(word.card().word()));
                if (!word.solved() && !missedAgain(word, seat)) {
                    hashes.add(hash(word.card().word()));
                }
            }
        }
        return hashes.stream().skip(Math.max(0, hashes.size() - MOST_MISSED)).toList();
    }

    /** Such a word goes back among the new ones, so that it does not open every duel from now on. */
    private static boolean missedAgain(PlayedWord word, int seat) {
        return !word.solved() && word.card().comesBackFor(seat);
    }

    private List<String> listsWith(String fingerprint, BitSet seen) {
        String latest = fingerprint + ":" + Base64.getEncoder().encodeToString(seen.toByteArray());
        return Stream.concat(Stream.of(latest), lists.stream().filter(list -> !list.startsWith(fingerprint + ":")))
                .limit(MOST_LISTS)
                .toList();
    }

    private static List<String> items(String text) {
        return Arrays.stream(text.split(" ")).filter(item -> !item.isEmpty()).toList();
    }
}
