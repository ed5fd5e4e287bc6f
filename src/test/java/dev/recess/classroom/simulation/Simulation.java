package dev.recess.classroom.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.classroom.live.ReportService;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.store.MemoryStore;
import dev.recess.support.Logs;
import dev.recess.transfer.ClassFiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** One class's random lessons. The seed decides every step and every deal. */
final class Simulation {
    static final int LESSONS = 5;

    private static final int MOST_STEPS = 40;
    private static final int MOST_PUPILS = 7;

    private final SimulatedClass room;
    private final Audit audit;
    private final GameSteps games;
    private final PupilSteps pupils;
    private final IdentitySteps identities;

    /** Each step is in these as often as its weight. */
    private final List<Runnable> inLesson = new ArrayList<>();

    private final List<Runnable> betweenLessons = new ArrayList<>();

    private Simulation(SimulatedClass room) {
        this.room = room;
        audit = new Audit(room);
        games = new GameSteps(room);
        pupils = new PupilSteps(room, games.lists);
        identities = new IdentitySteps(room);
        weigh(60, 0, pupils::play);
        weigh(8, 3, this::joinIfThereIsSpace);
        weigh(5, 0, pupils::dropOut);
        weigh(5, 1, pupils::comeBack);
        weigh(2, 1, pupils::leave);
        weigh(4, 0, pupils::endOrAgain);
        weigh(8, 0, games::start);
        weigh(8, 0, () -> games.swap(pupils::play));
        weigh(7, 0, games::playFor);
        weigh(4, 0, games::endOrAgain);
        weigh(2, 0, games::callTime);
        weigh(1, 0, games::pauseOrResume);
        weigh(1, 0, games::longBreak);
        weigh(1, 0, games::replaceList);
        weigh(3, 2, identities::editRoster);
        weigh(9, 1, identities::remove);
        weigh(5, 4, identities::restore);
        weigh(2, 2, identities::merge);
        weigh(4, 2, identities::identify);
        weigh(1, 1, identities::forget);
        weigh(3, 1, room::restart);
        weigh(6, 0, this::waitAWhile);
        weigh(8, 2, audit::currentLesson);
    }

    /**
     * Runs {@link #LESSONS} lessons for each seed, and fails with the seed and the steps that led to a difference.
     *
     * @return how often each kind of step was accepted
     */
    static Map<String, Integer> run(LongStream seeds) {
        Map<String, Integer> counts = new TreeMap<>();
        try (Logs logs = new Logs()) {
            seeds.forEach(seed -> {
                SimulatedClass room = new SimulatedClass(seed, counts);
                try {
                    new Simulation(room).holdLessons();
                    assertThat(logs.faults()).isEmpty();
                } catch (AssertionError | RuntimeException failure) {
                    throw new AssertionError(
                            "Seed %d: %s%nReplay it with -Dtest=SimulationTest -Drecess.seed=%d. Its steps:%n%s"
                                    .formatted(seed, failure, seed, String.join("\n", room.log)),
                            failure);
                }
            });
        }
        return counts;
    }

    private void holdLessons() {
        identities.editRoster();
        for (int lesson = 1; lesson <= LESSONS; lesson++) {
            for (int joins = 2 + room.random.nextInt(5); joins > 0; joins--) {
                joinIfThereIsSpace();
            }
            games.start();
            takeSteps(inLesson, MOST_STEPS);
            if (room.chance(30)) {
                identities.remove();
            }
            audit.currentLesson();
            moveToAnotherServer();
            games.endLesson();
            takeSteps(betweenLessons, 4);
            audit.everything();
            moveToAnotherServer();
            room.count("lesson");
            games.openLesson();
        }
        audit.everything();
    }

    /** Whatever has happened in a class, its file loads, and has the same record. */
    private void moveToAnotherServer() {
        Playground other = new Playground(new MemoryStore(value -> 1), Runnable::run);
        Person moved = ClassFiles.load(other, ClassFiles.download(room.playground, room.teacher));
        ReportService reports = new ReportService();
        assertThat(Playground.get(reports.progress(moved.visit())))
                .isEqualTo(Playground.get(reports.progress(room.teacher.visit())));
    }

    private void takeSteps(List<Runnable> steps, int most) {
        for (int left = room.random.nextInt(most + 1); left > 0; left--) {
            steps.get(room.random.nextInt(steps.size())).run();
            if (room.room().paused() && room.chance(30)) {
                games.pauseOrResume();
            }
        }
    }

    private void joinIfThereIsSpace() {
        if (room.pupils().size() < MOST_PUPILS) {
            pupils.join();
        }
    }

    private void waitAWhile() {
        int seconds = room.oneOf(3, 9, 21);
        room.log.add("wait " + seconds + " s");
        room.pass(seconds * 1_000L);
    }

    private void weigh(int during, int between, Runnable step) {
        inLesson.addAll(Collections.nCopies(during, step));
        betweenLessons.addAll(Collections.nCopies(between, step));
    }
}
