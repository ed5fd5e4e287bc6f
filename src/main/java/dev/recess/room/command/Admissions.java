package dev.recess.room.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.base.Sha256;
import dev.recess.game.Dice;
import dev.recess.room.Access;
import dev.recess.room.Animal;
import dev.recess.room.Header;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Names;
import dev.recess.room.Profile;
import dev.recess.room.RecentIds;
import dev.recess.room.Room;
import dev.recess.room.RoomRecords;
import dev.recess.room.Switch;
import dev.recess.room.view.Invitation;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The ways into a room. Each gives a room in which some member holds the new token.
 *
 * @param token the hash of the new token
 * @param animalNames in the newcomer's language
 */
public record Admissions(RoomSettings settings, String token, Function<Animal, String> animalNames, long now) {

    private static final long JOIN_REPEAT_MILLIS = 60_000;

    public Room create(String id, NewRoom request, RoomType.Setup setup) {
        String typed = request.name();
        Animal usual = Objects.requireNonNullElseGet(setup.hostAnimal(), () -> anyOf(List.of(Animal.values())));
        Animal animal = Objects.requireNonNullElse(request.animal(), usual);
        String name =
                typed == null ? animalNames.apply(animal) : settings.names().typed(typed);
        Members members = Members.createdBy(new Profile(name, animal, null), now);
        Header header = new Header(id, 1, settings.secrets().code(), Set.of(), members, null, setup.state(), 0)
                .with(Switch.TYPED_NAMES, Objects.requireNonNullElse(request.typedNames(), setup.typedNames()))
                .with(Switch.REACTIONS, true);
        return new Room(header, Map.of(), RoomRecords.EMPTY).changingMembers(this::withToken);
    }

    public Room join(Room room, JoinRequest request) {
        String seatCode = request.seatCode();
        if (seatCode != null) {
            return takeSeat(room, Sha256.hex(seatCode));
        }
        String id = request.id();
        String joinId = id == null ? null : Sha256.hex(RecentIds.checked(id));
        Optional<Member> repeat = joinId == null
                ? Optional.empty()
                : room.members()
                        .first(member ->
                                Access.TimedSecret.matches(member.access().joinId(), joinId, now));
        if (repeat.isPresent()) {
            return room.with(withToken(repeat.get()));
        }
        Refusal closed = closed(room, settings.typeOf(room).joining());
        if (closed != null) {
            throw closed;
        }
        requireSpace(room, settings);
        Member member = withToken(Member.arriving(room.members().nextId(), false, profile(room, request), now));
        if (joinId != null) {
            member = member.with(member.access().withJoinId(new Access.TimedSecret(joinId, now + JOIN_REPEAT_MILLIS)));
        }
        return room.with(room.members().admitting(member));
    }

    public Room tradeKey(Room room, String key) {
        Member member = room.members()
                .first(each -> key.equals(each.access().key()))
                .orElseThrow(() -> new Refusal(ErrorCode.UNAUTHENTICATED, "refusal.old-link"));
        return room.with(withToken(member));
    }

    public static Invitation invitation(Room room, JoinPolicy joining, Function<Animal, String> animalNames, long now) {
        List<Invitation.Choice> animals = freeAnimals(room).stream()
                .map(animal -> new Invitation.Choice(animal.id(), animalNames.apply(animal), animal.emoji()))
                .toList();
        boolean locked = closed(room, joining) != null;
        List<Invitation.Pupil> roster = locked ? null : joining.roster(room, now);
        String game = room.tables().values().stream()
                .filter(table -> !table.finished())
                .map(table -> table.plan().game())
                .findFirst()
                .orElse(null);
        return new Invitation(
                room.id(), room.kind(), locked, room.header().on(Switch.TYPED_NAMES), animals, roster, game);
    }

    /** Says why a token does not work, as far as that is known, so that a page can tell whether to wait for an undo. */
    public static Refusal unknownToken(Room room, RoomSettings settings, String tokenHash) {
        boolean removed = room.members().removed().stream()
                .anyMatch(each -> each.member().access().tokens().contains(tokenHash));
        return removed
                ? new Refusal(ErrorCode.UNAUTHENTICATED).with("reason", "removed")
                : settings.typeOf(room).joining().unknownToken(room);
    }

    static void requireSpace(Room room, RoomSettings settings) {
        // The teacher takes no place, so that a roster which fits can also be seated.
        if (room.players().count() >= settings.mostMembers()) {
            throw new Refusal(ErrorCode.ROOM_FULL);
        }
    }

    static List<String> namesIn(Room room) {
        return room.members().people().map(Member::name).toList();
    }

    private Room takeSeat(Room room, String seatCode) {
        Member member = room.members()
                .first(each -> Access.TimedSecret.matches(each.access().seatCode(), seatCode, now))
                .orElseThrow(() -> new Refusal(ErrorCode.NO_SUCH_ROOM, "refusal.seat-code"));
        return room.with(member.with(member.access().onlyToken(token)).present(true, now));
    }

    private Profile profile(Room room, JoinRequest request) {
        Names names = settings.names();
        Animal animal = Objects.requireNonNullElse(request.animal(), anyOf(freeAnimals(room)));
        String typed = request.name();
        if (typed != null) {
            if (!room.header().on(Switch.TYPED_NAMES)) {
                throw new Refusal(ErrorCode.INVALID_NAME, "refusal.name.not-typed");
            }
            return new Profile(names.requireFree(names.typed(typed), namesIn(room)), animal, null);
        }
        String pupil = request.pupil();
        String name = pupil == null
                ? animalNames.apply(animal)
                : settings.typeOf(room).joining().claim(room, pupil, now);
        return new Profile(names.free(name, namesIn(room)), animal, pupil);
    }

    private static @Nullable Refusal closed(Room room, JoinPolicy joining) {
        return room.header().on(Switch.LOCKED) ? new Refusal(ErrorCode.ROOM_LOCKED) : joining.closed(room);
    }

    private Member withToken(Member member) {
        return member.with(member.access().withToken(token)).present(true, now);
    }

    private Animal anyOf(List<Animal> animals) {
        return new Dice(settings.secrets().seed()).pick(animals);
    }

    /** All of them again once each has been taken. */
    private static List<Animal> freeAnimals(Room room) {
        Set<Animal> free = EnumSet.allOf(Animal.class);
        room.members().people().forEach(member -> free.remove(member.profile().animal()));
        return free.isEmpty() ? List.of(Animal.values()) : List.copyOf(free);
    }
}
