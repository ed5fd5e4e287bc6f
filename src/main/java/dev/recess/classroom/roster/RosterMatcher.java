package dev.recess.classroom.roster;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.classroom.Roster;
import dev.recess.classroom.roster.RosterMatch.Verdict;
import dev.recess.room.Names;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pupils of a roster in a new class list. It pairs only what can be nobody else, because two pupils can be
 * merged later, but one record of two children cannot be parted.
 */
public final class RosterMatcher {

    private static final int MOST_CANDIDATES = 8;

    /** @param label what it would be called with no namesakes */
    private record Entry(
            int index,
            RosterEntry sent,
            String written,
            String label,
            SplitName name,
            String folded,
            String plainFirst,
            @Nullable String fingerprint) {}

    /** @param stem the label without its number */
    private record Known(
            Roster.Pupil pupil, boolean former, String stem, SplitName name, String folded, String plainFirst) {}

    private final List<Entry> entries = new ArrayList<>();
    private final List<Known> unpaired = new ArrayList<>();
    private final Map<Integer, RosterMatch> matches = new HashMap<>();

    private RosterMatcher(Roster roster, List<RosterEntry> list, Names names, String salt) {
        roster.pupils().forEach(pupil -> unpaired.add(known(pupil, /* former= */ false)));
        roster.former().forEach(pupil -> unpaired.add(known(pupil, /* former= */ true)));
        for (RosterEntry sent : list) {
            SplitName name = SplitName.of(sent);
            entries.add(new Entry(
                    entries.size(),
                    sent,
                    sent.asLabel(),
                    names.ofPupil(sent.first(), sent.hasSurname() ? name.shortenedAmong(List.of()) : sent.ending()),
                    name,
                    RosterEntry.folded(sent.asLabel()),
                    withoutAccents(name.first()),
                    sent.fingerprint(salt)));
        }
    }

    /** A match for each entry, in order. No pupil is matched twice. */
    public static List<RosterMatch> match(Roster roster, List<RosterEntry> list, Names names, String salt) {
        return new RosterMatcher(roster, list, names, salt).match();
    }

    private List<RosterMatch> match() {
        pairAsTold();
        pairByFingerprint();
        // "Emma B. 2" comes first: until she is found, an "Emma B." may be either of the two.
        pairUnique(Verdict.SAME, (entry, known) -> hasLabel(entry, known.pupil().name()), RosterMatcher::isNumbered);
        pairUnique(Verdict.SAME, (entry, known) -> hasLabel(entry, known.stem()), known -> !isNumbered(known));
        pairUnique(
                Verdict.LIKELY,
                RosterMatcher::fitsLabel,
                known -> !isNumbered(known) && known.pupil().fingerprint() == null);
        open().forEach(entry -> matches.put(entry.index(), doubt(entry)));
        return IntStream.range(0, entries.size())
                .mapToObj(index -> Objects.requireNonNull(matches.get(index)))
                .toList();
    }

    private void pairAsTold() {
        for (Entry entry : entries) {
            String id = entry.sent().id();
            if (id != null) {
                Known known = unpaired.stream()
                        .filter(each -> each.pupil().id().equals(id))
                        .findFirst()
                        .orElseThrow(() -> new Refusal(ErrorCode.INVALID_REQUEST, "refusal.roster-id"));
                pair(entry, known, Verdict.SAME);
            } else if (entry.sent().isNew()) {
                matches.put(entry.index(), new RosterMatch(Verdict.NEW, null, List.of()));
            }
        }
    }

    private void pairByFingerprint() {
        for (Entry entry : open()) {
            List<Known> same = unpaired.stream()
                    .filter(known -> sameFullName(entry, known))
                    .toList();
            long twins = open().stream()
                    .filter(other -> Objects.equals(other.fingerprint(), entry.fingerprint()))
                    .count();
            if (same.size() == 1 && twins == 1) {
                pair(entry, same.get(0), Verdict.SAME);
            }
        }
    }

    /** Pairs an entry and a pupil on the list if each fits only the other, and the pupil is eligible. */
    private void pairUnique(Verdict verdict, BiPredicate<Entry, Known> fits, Predicate<Known> eligible) {
        for (Entry entry : open()) {
            List<Known> fitting = unpaired.stream()
                    .filter(known -> !known.former() && fits.test(entry, known))
                    .toList();
            if (fitting.size() != 1) {
                continue;
            }
            Known known = fitting.get(0);
            if (eligible.test(known)
                    && open().stream().filter(other -> fits.test(other, known)).count() == 1) {
                pair(entry, known, verdict);
            }
        }
    }

    private RosterMatch doubt(Entry entry) {
        List<String> candidates = unpaired.stream()
                .filter(known -> sameFullName(entry, known) || resembles(entry, known))
                .limit(MOST_CANDIDATES)
                .map(known -> known.pupil().id())
                .toList();
        return new RosterMatch(candidates.isEmpty() ? Verdict.NEW : Verdict.UNSURE, null, candidates);
    }

    private void pair(Entry entry, Known known, Verdict verdict) {
        matches.put(entry.index(), new RosterMatch(verdict, known.pupil().id(), List.of()));
        unpaired.remove(known);
    }

    private List<Entry> open() {
        return entries.stream()
                .filter(entry -> !matches.containsKey(entry.index()))
                .toList();
    }

    private static boolean sameFullName(Entry entry, Known known) {
        return entry.fingerprint() != null
                && entry.fingerprint().equals(known.pupil().fingerprint());
    }

    private static boolean isNumbered(Known known) {
        return !known.stem().equals(known.pupil().name());
    }

    private static boolean hasLabel(Entry entry, String label) {
        return entry.written().equals(label)
                || (entry.fingerprint() == null && entry.label().equals(label));
    }

    private static boolean fitsLabel(Entry entry, Known known) {
        return entry.fingerprint() != null
                && known.stem().endsWith(".")
                && (entry.label().equals(known.stem()) || entry.folded().startsWith(known.folded()));
    }

    /** A corrected spelling, a changed last name, or a name that is written more or less fully than before. */
    private static boolean resembles(Entry entry, Known known) {
        boolean initialFits = entry.name().initialFits(known.name());
        if (entry.plainFirst().equals(known.plainFirst())) {
            return initialFits || !known.former();
        }
        boolean longerOrShorter = entry.plainFirst().startsWith(known.plainFirst())
                || known.plainFirst().startsWith(entry.plainFirst());
        return fitsLabel(entry, known)
                || (!known.former()
                        && initialFits
                        && (longerOrShorter || oneSlipApart(entry.plainFirst(), known.plainFirst())));
    }

    /** They differ in at most two letters that are side by side. */
    private static boolean oneSlipApart(String one, String other) {
        int shorter = Math.min(one.length(), other.length());
        int start = 0;
        while (start < shorter && one.charAt(start) == other.charAt(start)) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && one.charAt(one.length() - 1 - end) == other.charAt(other.length() - 1 - end)) {
            end++;
        }
        return start + end >= Math.max(2, Math.max(one.length(), other.length()) - 2);
    }

    private static Known known(Roster.Pupil pupil, boolean former) {
        String stem = SplitName.unnumbered(pupil.name());
        SplitName name = SplitName.ofLabel(pupil.name());
        return new Known(pupil, former, stem, name, RosterEntry.folded(stem), withoutAccents(name.first()));
    }

    private static String withoutAccents(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    }
}
