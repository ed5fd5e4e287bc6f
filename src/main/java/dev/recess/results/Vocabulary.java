package dev.recess.results;

import dev.recess.game.Attempt;
import dev.recess.game.MetWord;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Where one person stands with each list word that they have tried, for choosing the next words. It stays in memory with
 * the room, so it is one string.
 *
 * @param packed a line for each word, the one that was met longest ago first
 */
public record Vocabulary(String packed) {

    public static final Vocabulary EMPTY = new Vocabulary("");

    /** More than a school year of weekly lists, in about 20 KB. */
    public static final int MOST = 600;

    private static final long MINUTE = Duration.ofMinutes(1).toMillis();

    /** @param spelt they have got it right at some time */
    private record Entry(String word, String list, int level, Streak streak, boolean spelt) {

        static Entry read(String line) {
            String[] cells = line.split("\t", -1);
            return new Entry(
                    cells[0],
                    cells[1],
                    Integer.parseInt(cells[2]),
                    new Streak(Integer.parseInt(cells[3]), Long.parseLong(cells[4], Character.MAX_RADIX) * MINUTE),
                    cells[5].equals("+"));
        }

        String line() {
            return String.join(
                    "\t",
                    word,
                    list,
                    "" + level,
                    "" + streak.days(),
                    Long.toString(since() / MINUTE, Character.MAX_RADIX),
                    spelt ? "+" : "");
        }

        Entry after(Attempt attempt, String inList, long at) {
            if (!attempt.rightAtOnce()) {
                return new Entry(
                        word,
                        inList,
                        Math.max(0, level - 1),
                        Streak.wrongAt(at),
                        spelt || attempt.outcome() == Attempt.Outcome.SOLVED);
            }
            return new Entry(word, inList, Math.min(MetWord.TOP_LEVEL, level + 1), streak.rightAt(at), true);
        }

        long due() {
            return streak.due();
        }

        long since() {
            return streak.since();
        }
    }

    /** A typed word is left out: it may itself be misspelt, and must not come back as homework. */
    public Vocabulary after(List<PlayedGame> games) {
        if (games.stream().allMatch(game -> game.words().isEmpty())) {
            return this;
        }
        Map<String, Entry> entries = entries();
        for (PlayedGame game : games) {
            for (int index = 0; index < game.words().size(); index++) {
                Attempt attempt = game.words().get(index);
                if (attempt.list() != null && attempt.at() != null && !game.copied(index)) {
                    Entry was = entries.remove(attempt.word());
                    Entry before = was != null ? was : new Entry(attempt.word(), "", 0, Streak.NONE, false);
                    entries.put(
                            attempt.word(), before.after(attempt, attempt.list().id(), attempt.at()));
                }
            }
        }
        return of(entries.values());
    }

    /** For the words of these games, replaces where each stands by what the games alone give. */
    public Vocabulary relearning(List<PlayedGame> games) {
        Map<String, Entry> entries = entries();
        EMPTY.after(games).entries().forEach(entries::replace);
        return of(entries.values());
    }

    /** The two as one person's. For a word that both have, the later standing holds. */
    public Vocabulary plus(Vocabulary other) {
        Map<String, Entry> entries = entries();
        other.entries()
                .forEach((word, entry) ->
                        entries.merge(word, entry, (one, two) -> two.since() > one.since() ? two : one));
        return of(entries.values().stream()
                .sorted(Comparator.comparingLong(Entry::since))
                .toList());
    }

    /** The most overdue first, and then those that were met longest ago. */
    public List<MetWord> asOf(long now) {
        return entries().values().stream()
                .sorted(Comparator.comparingLong(entry -> entry.due() <= now ? entry.due() : Long.MAX_VALUE))
                .map(entry -> new MetWord(
                        entry.word(),
                        entry.list(),
                        entry.level(),
                        entry.due() <= now,
                        entry.streak().known()))
                .toList();
    }

    /** The words that they have got right at some time. */
    public List<MetWord> spelt(long now) {
        return of(entries().values().stream().filter(Entry::spelt).toList()).asOf(now);
    }

    private Map<String, Entry> entries() {
        Map<String, Entry> entries = new LinkedHashMap<>();
        packed.lines().map(Entry::read).forEach(entry -> entries.put(entry.word(), entry));
        return entries;
    }

    private static Vocabulary of(Collection<Entry> entries) {
        return new Vocabulary(entries.stream()
                .skip(Math.max(0, entries.size() - MOST))
                .map(Entry::line)
                .collect(Collectors.joining("\n")));
    }
}
