package dev.recess.transfer;

import static dev.recess.transfer.ClassFileFormat.requireSound;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.classroom.Family;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.PracticeLog;
import dev.recess.classroom.Report;
import dev.recess.classroom.Roster;
import dev.recess.classroom.TestPaper;
import dev.recess.game.PacedGame;
import dev.recess.game.PacedWords;
import dev.recess.game.WordList;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.words.Draft;
import dev.recess.room.Animal;
import dev.recess.room.ColdKind;
import dev.recess.room.Names;
import dev.recess.room.Progress;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.command.WordLists;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds the parts of one file to the rules that the routes enforce, since anyone can write a file. */
final class ClassCheck {

    private static final Pattern PART_NAME = Pattern.compile("[a-z-]+(/[\\w-]{1,40})?");
    /** A report's names may be animals' in any language, or from a server that allowed longer ones. */
    private static final Names OLD_NAMES = new Names(100, name -> false, name -> false);

    private static final Set<String> AVATARS =
            Arrays.stream(Animal.values()).map(Animal::emoji).collect(Collectors.toUnmodifiableSet());

    private final RoomSettings settings;
    private final ValueCheck values;
    private final Set<String> partNames = new HashSet<>();
    private long listChars;

    ClassCheck(RoomSettings settings) {
        this.settings = settings;
        this.values = new ValueCheck(settings.games());
    }

    /** Gives the part as it is to be saved. */
    Part part(Part part) {
        return damagedIfFaulty(() -> {
            requireSound(PART_NAME.matcher(part.name()).matches() && partNames.add(part.name()));
            requireSound(!part.name().startsWith(Parts.TABLE));
            String id = part.name().substring(Parts.prefixOf(part.name()).length());
            if (part.value() instanceof WordList list) {
                return new Part(part.name(), part.revision(), list(id, list));
            }
            values.check(part.value());
            if (part.value() instanceof Report report) {
                report(id, report);
            } else if (part.value() instanceof TestPaper paper) {
                test(id, paper);
            }
            return part;
        });
    }

    /** Checks how all the parts fit together, and gives the class that the hot ones make. */
    Room whole(List<Part> hot, long now) {
        return damagedIfFaulty(() -> {
            Room sent = Parts.assemble(hot);
            requireSound(sent.kind().supervised() && !Lesson.of(sent).open());
            Room room = PortableClass.of(sent, settings.typeOf(sent), now);
            Roster roster = Roster.of(room);
            roster(roster, Family.is(room));
            room.members().people().forEach(teacher -> {
                name(teacher.name());
                requireSound(teacher.profile().pupil() == null
                        && issued(teacher.id(), "m", room.members().issued()));
            });
            room.records().all(RecordKind.PROGRESS).values().forEach(this::progress);
            Lesson lesson = Lesson.of(room);
            requireSound(ids(Report.RECORDS).allMatch(id -> issued(id, "", lesson.number())));
            requireSound(ids(Report.RECORDS).count() <= Report.MOST_KEPT);
            requireSound(
                    ids(PracticeLog.RECORDS).allMatch(id -> roster.findAny(id).isPresent()));
            requireSound(ids(ColdKind.WORD_LISTS)
                    .allMatch(id -> issued(id, "l", room.header().issued())));
            // A room's clock never starts before its saved times, and the other server's may have been ahead.
            return room.with(lesson.shifted(Math.min(0, now - lesson.openedAt())));
        });
    }

    /** Which words are playable is worked out again, by this server's screen. */
    private WordList list(String id, WordList list) {
        listChars += WordLists.Listed.of(list).chars();
        WordLists.requireSpace(ids(ColdKind.WORD_LISTS).count(), listChars);
        requireSound(list.allowed().stream()
                .allMatch(index -> index >= 0 && index < list.entries().size()));
        return Draft.of(list.entries(), list.language())
                .allowing(Set.copyOf(list.allowed()))
                .named(id, list.name());
    }

    private void report(String id, Report report) {
        requireSound(id.equals(String.valueOf(report.lesson())) && report.endedAt() != null);
        requireSound(report.rows().stream().map(Report.Row::pupil).distinct().count()
                == report.rows().size());
        for (Report.Row row : report.rows()) {
            requireSound(AVATARS.contains(row.avatar()) && row.pupil().matches("[mp][0-9]{1,9}"));
            OLD_NAMES.givenByHost(row.name(), true);
        }
    }

    private void test(String id, TestPaper paper) {
        requireSound(
                id.equals(String.valueOf(paper.id())) && paper.plan().rules().game() instanceof PacedGame);
        requireSound(!paper.lessons().isEmpty() && paper.lessons().size() <= TestPaper.MOST_LESSONS);
        requireSound(ids(TestPaper.RECORDS).count() <= TestPaper.MOST_KEPT);
        List<PacedWords.Cue> cues = paper.words().cues();
        requireSound(!cues.isEmpty() && cues.size() <= ListLimits.ENTRIES);
        for (int index = 0; index < cues.size(); index++) {
            PacedWords.Cue cue = cues.get(index);
            requireSound(cue.place() == index + 1
                    && !cue.word().isEmpty()
                    && cue.word().length() <= ListLimits.WORD_LENGTH);
        }
    }

    private void roster(Roster roster, boolean family) {
        int most = family ? Family.MOST_CHILDREN : settings.mostMembers();
        if (roster.pupils().size() > most) {
            throw new Refusal(ErrorCode.TOO_LARGE, "refusal.class-file.pupils", most);
        }
        requireSound(roster.former().size() <= Roster.MOST_FORMER);
        Set<String> ids = new HashSet<>();
        roster.everyone().forEach(pupil -> {
            requireSound(ids.add(pupil.id()) && issued(pupil.id(), "p", roster.issued()));
            name(pupil.name());
            Optional.ofNullable(pupil.group()).ifPresent(this::name);
        });
    }

    private void progress(Progress progress) {
        OLD_NAMES.givenByHost(progress.profile().name(), true);
        // Only its game can read a note, and adding to one reads it.
        progress.remembered()
                .forEach((game, note) -> settings.games().named(game).remember(note, note));
    }

    private void name(String name) {
        requireSound(settings.names().givenByHost(name, true).equals(name));
    }

    private Stream<String> ids(ColdKind<?> kind) {
        return partNames.stream()
                .filter(name -> name.startsWith(kind.prefix()))
                .map(name -> name.substring(kind.prefix().length()));
    }

    /** Whether a counter has given out this id. If not, it would give it to something else later. */
    private static boolean issued(String id, String letter, int counter) {
        return id.matches(letter + "[1-9][0-9]{0,8}") && Integer.parseInt(id.substring(letter.length())) <= counter;
    }

    /** The model trusts its own data, so it meets a missing field or a garbled packed text with an exception. */
    private static <T> T damagedIfFaulty(Supplier<T> check) {
        try {
            return check.get();
        } catch (Refusal refusal) {
            throw refusal;
        } catch (RuntimeException faulty) {
            throw ClassFileFormat.damaged();
        }
    }
}
