package dev.recess.classroom.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What the teacher does about who is in the class, and who is who. */
final class IdentitySteps {
    /** Few, so that there are namesakes and pupils with one initial. */
    private static final List<String> FIRST_NAMES = List.of("Emma", "Noah", "Mia");

    private static final List<String> LAST_NAMES = List.of("Brown", "Baker", "Bright", "Park", "Patel", "Diaz", "Kim");

    private record Name(String first, String last) {}

    private final SimulatedClass room;

    /** Every full name is used once, so that a new entry is never a former pupil by chance. */
    private final List<Name> unused = new ArrayList<>();

    /** By id, those on the roster now and those who were. */
    private final Map<String, Name> names = new LinkedHashMap<>();

    IdentitySteps(SimulatedClass room) {
        this.room = room;
        FIRST_NAMES.forEach(first -> LAST_NAMES.forEach(last -> unused.add(new Name(first, last))));
        Collections.shuffle(unused, room.random);
    }

    /** Saves the list in a new order, with pupils added, dropped, brought back or corrected. */
    void editRoster() {
        List<String> ids = new ArrayList<>(names.keySet().stream()
                .filter(id -> !room.account.erased().contains(id)
                        && room.chance(room.roster().contains(id) ? 85 : 30))
                .toList());
        for (int added = ids.isEmpty() ? 4 : room.oneOf(0, 1);
                added > 0 && unused.size() >= ids.size() + added;
                added--) {
            ids.add(null);
        }
        Collections.shuffle(ids, room.random);
        // An upload has no ids, and pupils are recognised by their full names. The editor sends ids.
        boolean upload = room.chance(40);
        List<Name> entries = new ArrayList<>();
        List<JsonNode> students = new ArrayList<>();
        for (String id : ids) {
            boolean corrected = !upload && unused.size() > ids.size() && room.chance(15);
            Name name = id == null || corrected ? unused.remove(0) : names.get(id);
            entries.add(name);
            students.add(Json.of("id", upload ? null : id, "first", name.first(), "last", name.last()));
        }
        assertThat(room.send(room.teacher, "roster", "students", students)).isTrue();
        room.look();
        List<String> saved = room.roster();
        room.log.add("  are " + saved);
        for (int index = 0; index < ids.size(); index++) {
            if (ids.get(index) == null) {
                assertThat(room.account.enrolled(saved.get(index)))
                        .as("a new pupil has a new id")
                        .isTrue();
            } else {
                assertThat(saved.get(index))
                        .as("the id of " + entries.get(index))
                        .isEqualTo(ids.get(index));
            }
            names.put(saved.get(index), entries.get(index));
        }
    }

    /** Half of all removals are a slip, and are undone within seconds. */
    void remove() {
        room.anyOf(room.pupils()).ifPresent(member -> {
            WatchedRound round = room.rounds.get(room.tableOf(member));
            room.command("remove", "member", member);
            assertThat(round == null || room.rounds.containsValue(round))
                    .as("the round outlasts a removal")
                    .isTrue();
            if (room.chance(50)) {
                room.pass(4_000);
                restore(member);
            }
        });
    }

    void restore() {
        room.anyOf(room.removed()).ifPresent(this::restore);
    }

    void merge() {
        anyPerson()
                .ifPresent(from -> room.anyOf(room.roster()).ifPresent(into -> {
                    if (room.send(room.teacher, "merge", "pupil", from, "into", into)) {
                        room.account.merged(from, into);
                    }
                    room.look();
                }));
    }

    /** A member, a removed one, or an animal in a filed report is really a pupil on the roster, or a visitor. */
    void identify() {
        Optional<String> chosen =
                room.chance(80) ? room.anyOf(members()) : anyPerson().filter(id -> !names.containsKey(id));
        chosen.ifPresent(member -> {
            String pupil = room.chance(85) ? room.anyOf(room.roster()).orElse(null) : null;
            if (room.send(
                    room.teacher,
                    "identify",
                    "member",
                    member,
                    "pupil",
                    pupil,
                    "name",
                    pupil == null ? "Visitor" : null)) {
                room.account.identified(member, pupil == null ? member : pupil);
            }
            room.look();
        });
    }

    void forget() {
        (room.chance(50) ? room.anyOf(members()) : anyPerson()).ifPresent(id -> {
            String person = Objects.requireNonNullElse(room.account.personOf(id), id);
            if (room.send(room.teacher, "forget", "pupil", id)) {
                room.account.forgot(person);
            }
            room.look();
        });
    }

    private void restore(String member) {
        if (!room.send(room.teacher, "restore", "member", member)) {
            return;
        }
        List<String> now = Json.each(room.teacher.room().get("members"), "id");
        if (!now.contains(member)) {
            room.count("restore after the lesson");
            room.account.restoredTooLate(member);
            room.look();
            return;
        }
        // Whom she had joined again as is gone, and what she did meanwhile is hers.
        room.pupils().stream().filter(other -> !now.contains(other)).forEach(other -> {
            room.count("restore after joining again");
            room.account.merged(room.account.personOf(other), room.account.personOf(member));
        });
        room.wake(member);
        room.look();
        room.rounds.values().stream()
                .filter(round -> round.seatOf(member) >= 0)
                .forEach(round -> assertThat(room.tableOf(member))
                        .as("her table after an undo")
                        .isEqualTo(round.table));
    }

    private List<String> members() {
        return Stream.concat(room.pupils().stream(), room.removed().stream()).toList();
    }

    private Optional<String> anyPerson() {
        return room.anyOf(Stream.of(
                        room.roster().stream(),
                        members().stream().map(room.account::personOf),
                        room.account.reported().map(play -> play.person))
                .flatMap(ids -> ids)
                .distinct()
                .toList());
    }
}
