package dev.recess.room.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Maps;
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
import dev.recess.room.SeatMoves;
import dev.recess.room.Switch;
import dev.recess.room.view.Invitation;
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
                typed == null ? animalNames.apply(animal) : settings.names().ofCreator(typed);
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
        if (request.pupil() == null) {
            requireSpace(room, settings);
        }
        Profile profile = profile(room, request);
        // A free roster name can still have a member: its card was cancelled, or was scanned before this lesson.
        Member member = memberFor(room, profile);
        Access access = member.access().onlyToken(token);
        if (joinId != null) {
            access = access.withJoinId(new Access.TimedSecret(joinId, now + JOIN_REPEAT_MILLIS));
        }
        Room joined = having(room, member.with(access).present(true, now));
        String previous = request.previousToken();
        return previous == null ? joined : Rejoins.link(joined, Sha256.hex(previous), token);
    }

    public Room tradeKey(Room room, String key) {
        return room.members()
                .first(each -> key.equals(each.access().key()))
                .map(member -> room.with(withToken(member)))
                .orElseGet(() -> settings.typeOf(room).joining().tradeKey(room, key, this));
    }

    /** Gives the token to a pupil's member, beside those that it has. A pupil who has no member yet gets one. */
    public Room addDevice(Room room, Profile pupil) {
        return having(room, withToken(memberFor(room, pupil)));
    }

    /** A player's device gives up its token. The member leaves, which frees the name, unless another device has it. */
    public static Room signOut(Room room, Member member, String tokenHash, JoinPolicy joining) {
        if (!room.isPlayer(member)) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.players-only");
        }
        List<String> kept = joining.tokensAfterSignOut(room, member, tokenHash);
        return kept.isEmpty()
                ? room.with(room.members().with(Maps.without(room.members().all(), member.id())))
                : room.with(member.with(member.access().onlyTokens(kept)));
    }

    public static Invitation invitation(Room room, JoinPolicy joining, Function<Animal, String> animalNames, long now) {
        List<Invitation.Choice> animals = joining.freeAnimals(room).stream()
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
                room.id(),
                room.kind(),
                locked,
                joining.closed(room) != null,
                room.header().on(Switch.TYPED_NAMES),
                animals,
                roster,
                game);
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
        Member member = SeatCodes.holder(room, seatCode, now)
                .orElseThrow(() -> new Refusal(ErrorCode.NO_SUCH_ROOM, "refusal.seat-code"));
        Room moved = room.with(member.with(member.access().onlyToken(token)).present(true, now));
        return settings.typeOf(room)
                .joining()
                .afterSeatMove(
                        SeatMoves.afterUse(moved, member), member.access().tokens(), token);
    }

    /** The member who is this pupil already, or else a new one, who is not in the room yet. */
    private Member memberFor(Room room, Profile profile) {
        return room.members()
                .first(member -> member.person().equals(profile.pupil()))
                .orElseGet(() -> {
                    requireSpace(room, settings);
                    return Member.arriving(room.members().nextId(), false, profile, now)
                            .withName(settings.names().free(profile.name(), namesIn(room)));
                });
    }

    private static Room having(Room room, Member member) {
        return room.members().find(member.id()) == null
                ? room.with(room.members().admitting(member))
                : room.with(member);
    }

    private Profile profile(Room room, JoinRequest request) {
        Names names = settings.names();
        JoinPolicy joining = settings.typeOf(room).joining();
        List<Animal> free = joining.freeAnimals(room);
        Animal asked = request.animal();
        Animal spare = anyOf(free);
        Animal animal = asked != null && (joining.sharesAnimals() || free.contains(asked)) ? asked : spare;
        String typed = request.name();
        if (typed != null) {
            if (!room.header().on(Switch.TYPED_NAMES)) {
                throw new Refusal(ErrorCode.INVALID_NAME, "refusal.name.not-typed");
            }
            return new Profile(names.requireFree(names.typed(typed), namesIn(room)), animal, null);
        }
        String pupil = request.pupil();
        return pupil == null ? new Profile(animalNames.apply(animal), animal, null) : joining.claim(room, pupil, now);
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
}
