package dev.recess.room.command;

import dev.recess.base.BoundedLists;
import dev.recess.base.ErrorCode;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Names;
import dev.recess.room.Place;
import dev.recess.room.Room;
import dev.recess.room.Switch;
import dev.recess.room.Table;
import dev.recess.room.activity.Activity;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The commands that change who is in a room. */
final class MemberCommands {

    private MemberCommands() {}

    static Room remove(CommandContext command) {
        Member member = command.member();
        if (member.id().equals(command.by().id())) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.remove-self");
        }
        return removing(command, List.of(member));
    }

    /** Never takes a pupil on the roster. Beside such pupils, having played does not show that someone belongs. */
    static Room clear(CommandContext command) {
        Room room = command.room();
        long seconds = command.fields().integer("seconds", 1, Integer.MAX_VALUE, Integer.MAX_VALUE);
        boolean rosterInUse = room.players().anyMatch(member -> member.profile().pupil() != null);
        Set<String> chosen =
                command.fields().has("members") ? Set.copyOf(command.fields().texts("members")) : null;
        return removing(
                command,
                room.players()
                        .filter(member -> !member.id().equals(command.by().id()))
                        .filter(member -> command.now() - member.joinedAt() <= seconds * 1_000)
                        .filter(member -> member.profile().pupil() == null)
                        .filter(member -> chosen == null
                                ? rosterInUse || hasNotPlayed(room, command.activity(), member)
                                : chosen.contains(member.id()))
                        .toList());
    }

    private static boolean hasNotPlayed(Room room, Activity activity, Member member) {
        String id = member.table();
        if (Results.hasPlayed(room, member)) {
            return false;
        }
        if (id == null) {
            return true;
        }
        Table table = room.table(id);
        return activity.seatsLatecomers()
                && room.sittingAt(table).size() == 1
                && table.movesOf(member.id()).last() == null;
    }

    static Room restore(CommandContext command) {
        String id = command.fields().text("member");
        List<Members.Removal> removed = command.room().members().removed();
        Member gone = removed.stream()
                .map(Members.Removal::member)
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-member"));
        Room tooLate = command.type().restoreTooLate(command, gone);
        if (tooLate != null) {
            return tooLate;
        }
        List<Member> successors = Rejoins.successorsOf(command.room(), gone);
        Room room = Rejoins.without(command.room(), successors, gone);
        Member member = Rejoins.withDevicesOf(gone, successors);
        Admissions.requireSpace(room, command.settings());
        Table table = member.table() == null ? null : room.tables().get(member.table());
        boolean seatKept = table != null && (!table.closed() || table.suspended()) && table.seatOf(id) != null;
        Member back = member.withName(command.settings().names().free(member.name(), Admissions.namesIn(room)))
                .with(seatKept ? member.place() : Place.LOBBY);
        return room.with(room.members()
                .with(back)
                .with(removed.stream()
                        .filter(each -> !each.member().id().equals(id))
                        .toList()));
    }

    static Room rename(CommandContext command) {
        Member member = command.fields().has("member") ? command.member() : command.by();
        boolean own =
                member.id().equals(command.by().id()) && command.room().header().on(Switch.TYPED_NAMES);
        if (!own) {
            command.room().requireOwner(command.by());
        }
        Names names = command.settings().names();
        List<String> others = Admissions.namesIn(command.room()).stream()
                .filter(name -> !name.equals(member.name()))
                .toList();
        String text = command.fields().text("name");
        String name = command.room().ownedBy(command.by())
                ? names.givenByHost(text, command.fields().flag("overrule", false))
                : names.typed(text);
        requireNoSecret(command, name);
        return command.room().with(member.withName(names.requireFree(name, others)));
    }

    /** Only the sender's own seat is asked. Refusing anyone else would let a guesser try out words as names. */
    private static void requireNoSecret(CommandContext command, String name) {
        String id = command.by().table();
        Table table = id == null ? null : command.room().table(id);
        Integer seat = table == null ? null : table.seatOf(command.by().id());
        if (table != null && seat != null && table.round().givesAway(seat, name)) {
            throw new Refusal(ErrorCode.INVALID_NAME, "refusal.name.secret");
        }
    }

    static Room handOver(CommandContext command) {
        command.type().requireHostMayStepDown();
        String successor = command.member().id();
        return command.room().with(command.room().members().withHost(successor, successor));
    }

    static Room leave(CommandContext command) {
        if (command.byHost()) {
            command.type().requireHostMayStepDown();
        }
        Members members = command.room().members();
        return command.room()
                .with(members.with(Maps.without(members.all(), command.by().id())));
    }

    private static Room removing(CommandContext command, List<Member> leaving) {
        Members members = command.room().members();
        List<Members.Removal> removed = members.removed();
        for (Member member : leaving) {
            removed = BoundedLists.add(
                    removed,
                    new Members.Removal(member, command.now()),
                    command.settings().mostMembers());
        }
        Set<String> ids = leaving.stream().map(Member::id).collect(Collectors.toSet());
        return command.room()
                .with(members.with(Maps.keeping(members.all(), (id, member) -> !ids.contains(id)))
                        .with(removed));
    }
}
