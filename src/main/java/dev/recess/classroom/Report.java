package dev.recess.classroom;

import dev.recess.game.Attempt;
import dev.recess.results.History;
import dev.recess.results.Podium;
import dev.recess.results.Scorecard;
import dev.recess.room.ColdKind;
import dev.recess.room.Profile;
import java.text.Collator;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The results of one lesson. Times are milliseconds since 1970.
 *
 * @param endedAt null while the lesson runs
 */
public record Report(int lesson, long openedAt, @Nullable Long endedAt, List<Row> rows) {

    /** The lessons that have ended, by number. */
    public static final ColdKind<Report> RECORDS = new ColdKind<>("report/", Report.class);

    /** Older reports are deleted. */
    public static final int MOST_KEPT = 200;

    /**
     * @param pupil a roster id, or the member id of a pupil who is not on the roster
     * @param renamed they went by another name in this lesson than their label on the roster
     */
    public record Row(String pupil, String name, String avatar, boolean renamed, History history) {

        static Row of(String pupil, Profile profile, boolean renamed, History history) {
            return new Row(pupil, profile.name(), profile.animal().emoji(), renamed, history);
        }

        public Scorecard scorecard() {
            return history.scorecard();
        }

        Row with(History next) {
            return new Row(pupil, name, avatar, renamed, next);
        }
    }

    public record HardWord(String word, int missed, int solved) {}

    /** The words that were missed, the most often missed first. */
    public List<HardWord> hardestWords() {
        Map<String, Integer> missed = new TreeMap<>();
        Map<String, Integer> solved = new HashMap<>();
        for (Row row : rows) {
            Scorecard card = row.scorecard();
            card.missed().forEach((word, times) -> missed.merge(word, times, Integer::sum));
            card.solved().forEach((word, times) -> solved.merge(word, times, Integer::sum));
        }
        return missed.entrySet().stream()
                .map(entry -> new HardWord(entry.getKey(), entry.getValue(), solved.getOrDefault(entry.getKey(), 0)))
                .sorted(Comparator.comparingInt(HardWord::missed).reversed().thenComparingInt(HardWord::solved))
                .toList();
    }

    /** Those with the most wins. */
    public List<Row> top(Predicate<Row> shown) {
        return Podium.of(
                rows.stream().filter(shown).toList(), row -> row.history().won(), rows.size());
    }

    public Report without(String pupil) {
        return with(rows.stream().filter(row -> !row.pupil().equals(pupil)));
    }

    /** Adds results to a pupil's row, or makes the row for them. */
    public Report adding(String pupil, Profile profile, History history) {
        Row row = row(pupil).orElseGet(() -> Row.of(pupil, profile, false, History.EMPTY));
        History both = row.history().plus(history.withoutNotes());
        return with(Stream.concat(without(pupil).rows.stream(), Stream.of(row.with(both.summing(both.surplus())))));
    }

    public Report changingWords(String pupil, UnaryOperator<Attempt> change) {
        return with(rows.stream()
                .map(row -> row.pupil().equals(pupil) ? row.with(row.history().changingWords(change)) : row));
    }

    public Optional<Row> row(String pupil) {
        return rows.stream().filter(row -> row.pupil().equals(pupil)).findFirst();
    }

    /** With the labels that the pupils have now, so that correcting a name corrects it in every report. */
    public Report labelledBy(Roster roster) {
        Map<String, String> labels = roster.everyone().collect(Collectors.toMap(Roster.Pupil::id, Roster.Pupil::name));
        return with(rows.stream()
                .map(row -> row.renamed()
                        ? row
                        : new Row(
                                row.pupil(),
                                labels.getOrDefault(row.pupil(), row.name()),
                                row.avatar(),
                                false,
                                row.history())));
    }

    /** In order of name, so that nobody is ranked. */
    Report with(Stream<Row> next) {
        return new Report(
                lesson,
                openedAt,
                endedAt,
                next.sorted(Comparator.comparing(Row::name, Collator.getInstance(Locale.ROOT)))
                        .toList());
    }
}
