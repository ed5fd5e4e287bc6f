package dev.recess.room;

import dev.recess.base.ErrorCode;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who is in a room, in order of arrival.
 *
 * @param owner whom the room belongs to
 * @param host who has the controls: the owner, or a stand-in while the owner is away
 * @param removed recent removals, which the host can undo
 * @param issued how many member ids have been given out
 */
public record Members(Map<String, Member> all, String owner, String host, List<Removal> removed, int issued) {

    public record Removal(Member member, long at) {
        public Removal with(Member changed) {
            return new Removal(changed, at);
        }
    }

    public static Members createdBy(Profile profile, long now) {
        Member creator = Member.arriving("m1", false, profile, now);
        return new Members(Map.of(creator.id(), creator), creator.id(), creator.id(), List.of(), 1);
    }

    public @Nullable Member find(@Nullable String id) {
        return id == null ? null : all.get(id);
    }

    /** Those whose removal can still be undone. */
    public Stream<Member> removedMembers() {
        return removed.stream().map(Removal::member);
    }

    public Stream<Member> peopleEvenIfRemoved() {
        return Stream.concat(people(), removedMembers());
    }

    /** Also finds a member whose removal can still be undone. */
    public @Nullable Member findEvenIfRemoved(@Nullable String id) {
        Member member = find(id);
        return member != null
                ? member
                : removedMembers()
                        .filter(each -> each.id().equals(id))
                        .findFirst()
                        .orElse(null);
    }

    /** The person whom a request names. */
    public Member require(String id) {
        Member member = all.get(id);
        if (member == null || member.display()) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-member");
        }
        return member;
    }

    public Stream<Member> people() {
        return all.values().stream().filter(member -> !member.display());
    }

    public Optional<Member> first(Predicate<Member> test) {
        return all.values().stream().filter(test).findFirst();
    }

    public String nextId() {
        return "m" + (issued + 1);
    }

    /** Adds a member who was given {@link #nextId}. */
    public Members admitting(Member member) {
        return new Members(Maps.with(all, member.id(), member), owner, host, removed, issued + 1);
    }

    public Members with(Member member) {
        return with(Maps.with(all, member.id(), member));
    }

    public Members with(Map<String, Member> next) {
        return Maps.same(next, all) ? this : new Members(next, owner, host, removed, issued);
    }

    public Members with(List<Removal> removals) {
        return new Members(all, owner, host, removals, issued);
    }

    public Members withHost(String newOwner, String newHost) {
        return newOwner.equals(owner) && newHost.equals(host)
                ? this
                : new Members(all, newOwner, newHost, removed, issued);
    }
}
