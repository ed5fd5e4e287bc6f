package dev.recess.classroom.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.classroom.Cards;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Roster;
import dev.recess.room.Animal;
import dev.recess.room.Member;
import dev.recess.room.Profile;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.Switch;
import dev.recess.room.command.Admissions;
import dev.recess.room.command.JoinPolicy;
import dev.recess.room.view.Invitation;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Pupils join by the code while a lesson is open, and can pick their name while the teacher shows the roster. A card
 * lets its pupil in at any time.
 */
final class ClassJoinPolicy implements JoinPolicy {

    @Override
    public @Nullable Refusal closed(Room room) {
        return Lesson.of(room).open() ? null : new Refusal(ErrorCode.ROOM_LOCKED, "refusal.lesson-closed");
    }

    @Override
    public @Nullable List<Invitation.Pupil> roster(Room room, long now) {
        if (!Lesson.of(room).showsRoster(now)) {
            return null;
        }
        Set<String> claimed = claimed(room);
        return Roster.of(room).pupils().stream()
                .filter(pupil -> !claimed.contains(pupil.id()))
                .map(pupil -> new Invitation.Pupil(
                        pupil.id(),
                        pupil.name(),
                        pupil.animal().id(),
                        pupil.animal().emoji()))
                .toList();
    }

    @Override
    public Profile claim(Room room, String id, long now) {
        if (!Lesson.of(room).showsRoster(now)) {
            return JoinPolicy.super.claim(room, id, now);
        }
        Roster.Pupil pupil = Roster.of(room).require(id);
        if (claimed(room).contains(id)) {
            throw new Refusal(ErrorCode.NAME_TAKEN, "refusal.name.claimed");
        }
        return pupil.profile();
    }

    /**
     * An animal is kept for a pupil on the roster, one who has a row in this lesson's report, and one whose removal can be
     * undone. Once a class has outgrown the animals, those that the fewest have are offered.
     */
    @Override
    public List<Animal> freeAnimals(Room room) {
        Map<String, Animal> byPerson = new HashMap<>();
        room.records().all(RecordKind.PROGRESS).forEach((person, progress) -> {
            if (!progress.history().blank()) {
                byPerson.put(person, progress.profile().animal());
            }
        });
        Roster.of(room).pupils().forEach(pupil -> byPerson.put(pupil.id(), pupil.animal()));
        Stream.concat(room.members().removedMembers(), room.members().people())
                .forEach(
                        member -> byPerson.put(member.person(), member.profile().animal()));
        Map<Animal, Integer> holders = new EnumMap<>(Animal.class);
        Arrays.stream(Animal.values()).forEach(animal -> holders.put(animal, 0));
        byPerson.values().forEach(animal -> holders.merge(animal, 1, Integer::sum));
        int fewest = Collections.min(holders.values());
        holders.values().removeIf(count -> count > fewest);
        return List.copyOf(holders.keySet());
    }

    @Override
    public boolean sharesAnimals() {
        return false;
    }

    /** The lock is against strangers, and a card's holder is none. It does keep out a pupil who was just removed. */
    @Override
    public Room tradeKey(Room before, String key, Admissions admissions) {
        Roster.Pupil pupil = Cards.holder(before, key).orElse(null);
        if (pupil == null) {
            return JoinPolicy.super.tradeKey(before, key, admissions);
        }
        Room room = PracticeCommands.blockedByForgottenLesson(before, pupil, admissions.now())
                ? LessonCommands.end(before, admissions.settings().typeOf(before), admissions.now())
                : before;
        boolean removed = room.members().removed().stream()
                .anyMatch(removal -> removal.member().person().equals(pupil.id()));
        if (removed && room.header().on(Switch.LOCKED) && !claimed(room).contains(pupil.id())) {
            throw new Refusal(ErrorCode.ROOM_LOCKED);
        }
        return Cards.traded(admissions.addDevice(room, pupil.profile()), pupil.id(), admissions.token());
    }

    /** Or whoever found a card could outlast its cancelling by moving the seat to themselves. */
    @Override
    public Room afterSeatMove(Room room, List<String> oldTokens, String newToken) {
        return Cards.originOf(room, oldTokens)
                .map(pupil -> Cards.traded(room, pupil, newToken))
                .orElse(room);
    }

    /** Each scan of a card is a device of its own. All other tokens are one device's, which may have retried its join. */
    @Override
    public List<String> tokensAfterSignOut(Room room, Member member, String token) {
        Predicate<String> scanned = each -> Cards.originOf(room, List.of(each)).isPresent();
        return member.access().tokens().stream()
                .filter(scanned.test(token) ? each -> !each.equals(token) : scanned)
                .toList();
    }

    /** With the lesson's number, a device that slept through the end of its own can tell that from a removal. */
    @Override
    public Refusal unknownToken(Room room) {
        Lesson lesson = Lesson.of(room);
        return lesson.open()
                ? JoinPolicy.super.unknownToken(room).with("lesson", lesson.number())
                : new Refusal(ErrorCode.UNAUTHENTICATED, "refusal.lesson-over").with("reason", "lesson-over");
    }

    /** The pupils who are in this lesson on some device. */
    private static Set<String> claimed(Room room) {
        return room.players()
                .filter(Lesson.of(room)::attendedBy)
                .filter(member -> !member.access().tokens().isEmpty())
                .map(Member::person)
                .collect(Collectors.toSet());
    }
}
