package dev.recess.games.scramble.rules;

import dev.recess.game.Attempt;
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
        String[] parts = (note == null ? "" : note).split("\\|", 3);
        return new WordMemory(items(parts[0]), parts.length > 1 ? items(parts[1]) : List.of());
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

    /**
     * What one duel changes in a memory.
     *
     * @param cleared the hashes of the words that no longer have to come back
     */
    public record Update(WordMemory added, List<String> cleared) {

        /** Also reads a whole memory, as an update that clears nothing. */
        public static Update read(String note) {
            String[] parts = note.split("\\|", 3);
            return new Update(WordMemory.read(note), parts.length > 2 ? items(parts[2]) : List.of());
        }

        public String note() {
            return added.note() + "|" + String.join(" ", cleared);
        }
    }

    /** @param own the person's own attempts: a word that someone else finished for them stays as it was */
    public Update learntFrom(Duel duel, int seat, List<Attempt> own) {
        List<String> toComeBack = new ArrayList<>();
        List<String> cleared = new ArrayList<>();
        for (Attempt attempt : own) {
            PlayedWord word = attempt.outcome() == Attempt.Outcome.UNFINISHED
                    ? null
                    : duel.played().get(attempt.number() - 1);
            if (word != null && word.card().place() != null) {
                String hash = hash(word.card().word());
                toComeBack.remove(hash);
                (word.solved() || missedAgain(word, seat) ? cleared : toComeBack).add(hash);
            }
        }
        List<PlayedWord> listed = duel.played().stream()
                .filter(word -> word.card().place() != null)
                .toList();
        String fingerprint = duel.stock().fingerprint();
        String seen = Base64.getEncoder()
                .encodeToString(seenAfter(listed, seat, fingerprint).toByteArray());
        return new Update(new WordMemory(toComeBack, List.of(fingerprint + ":" + seen)), cleared);
    }

    public WordMemory then(Update update) {
        List<String> hashes = new ArrayList<>(missed);
        hashes.removeAll(update.cleared());
        hashes.removeAll(update.added().missed());
        hashes.addAll(update.added().missed());
        Set<String> fingerprints = new HashSet<>();
        return new WordMemory(
                hashes.stream().skip(Math.max(0, hashes.size() - MOST_MISSED)).toList(),
                Stream.concat(update.added().lists().stream(), lists.stream())
                        .filter(list -> fingerprints.add(list.substring(0, list.indexOf(':'))))
                        .limit(MOST_LISTS)
                        .toList());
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

    /** Such a word goes back among the new ones, so that it does not open every duel from now on. */
    private static boolean missedAgain(PlayedWord word, int seat) {
        return !word.solved() && word.card().comesBackFor(seat);
    }

    private static List<String> items(String text) {
        return Arrays.stream(text.split(" ")).filter(item -> !item.isEmpty()).toList();
    }
}
