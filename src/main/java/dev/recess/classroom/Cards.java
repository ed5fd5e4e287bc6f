package dev.recess.classroom;

import dev.recess.base.ErrorCode;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pupils' printed cards. Each card has a key, which can be traded for a token any number of times. */
public final class Cards {

    /** By pupil: the keys of their cards. */
    public static final RecordKind<Hashes> KEYS = new RecordKind<>("cards/", Hashes.class);

    /**
     * By pupil: the tokens traded for their cards. They are apart from the keys, which count against the storage
     * allowance, so that a full store refuses no scan.
     */
    public static final RecordKind<Hashes> TOKENS = new RecordKind<>("card-tokens/", Hashes.class);

    /** For one pupil: a new card in every week of a school year. */
    public static final int MOST = 40;

    /** The SHA-256 hashes of some secrets, oldest first. */
    public record Hashes(List<String> hashes) {}

    private Cards() {}

    /** Refuses at the limit, since dropping the oldest key would silently break a card that a child still has. */
    public static Room issue(Room room, Roster.Pupil pupil, String keyHash) {
        if (of(room, KEYS, pupil.id()).size() >= MOST) {
            throw new Refusal(ErrorCode.TOO_LARGE, "refusal.too-many-cards", pupil.name(), MOST);
        }
        return adding(room, KEYS, pupil.id(), List.of(keyHash));
    }

    /** Whose card this is, unless it was cancelled or they are off the class list. */
    public static Optional<Roster.Pupil> holder(Room room, String keyHash) {
        return Roster.of(room).pupils().stream()
                .filter(pupil -> of(room, KEYS, pupil.id()).contains(keyHash))
                .findFirst();
    }

    /** Notes that a token came from one of this pupil's cards, so that cancelling them revokes it. */
    public static Room traded(Room room, String pupil, String tokenHash) {
        return adding(room, TOKENS, pupil, List.of(tokenHash));
    }

    /** The pupil for whose card any of these tokens was traded. */
    public static Optional<String> originOf(Room room, List<String> tokenHashes) {
        return room.records().all(TOKENS).entrySet().stream()
                .filter(entry -> entry.getValue().hashes().stream().anyMatch(tokenHashes::contains))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Deletes a pupil's cards and revokes the tokens traded for them. Their member keeps its seat, for the next card. */
    public static Room forget(Room room, String pupil) {
        List<String> traded = of(room, TOKENS, pupil);
        Room revoked = room;
        if (!traded.isEmpty()) {
            Members members = room.members();
            revoked = room.with(members.with(members.removed().stream()
                            .map(removal -> removal.with(revoking(removal.member(), traded)))
                            .toList()))
                    .changingMembers(member -> revoking(member, traded));
        }
        return deleting(deleting(revoked, KEYS, pupil), TOKENS, pupil);
    }

    /** The cards of one pupil become another's. Past the limit, the oldest of the one who is merged away go. */
    public static Room merge(Room room, String from, String into) {
        List<String> keys = of(room, KEYS, from);
        int space = Math.min(keys.size(), MOST - of(room, KEYS, into).size());
        Room merged = adding(room, KEYS, into, keys.subList(keys.size() - space, keys.size()));
        merged = adding(merged, TOKENS, into, of(room, TOKENS, from));
        return deleting(deleting(merged, KEYS, from), TOKENS, from);
    }

    /** Drops the hashes of tokens that nobody holds any more, which bounds the rest. */
    public static Room withoutDeadTokens(Room room) {
        if (room.records().all(TOKENS).isEmpty()) {
            return room;
        }
        Set<String> held = room.members()
                .peopleEvenIfRemoved()
                .flatMap(member -> member.access().tokens().stream())
                .collect(Collectors.toSet());
        return room.changing(TOKENS, all -> {
            Map<String, Hashes> live = Maps.changing(
                    all,
                    tokens -> held.containsAll(tokens.hashes())
                            ? tokens
                            : new Hashes(tokens.hashes().stream()
                                    .filter(held::contains)
                                    .toList()));
            return Maps.keeping(live, (pupil, tokens) -> !tokens.hashes().isEmpty());
        });
    }

    /** A seat code goes too: the holder of the card may have made it. */
    private static Member revoking(Member member, List<String> tokens) {
        List<String> kept = member.access().tokens().stream()
                .filter(token -> !tokens.contains(token))
                .toList();
        return kept.size() == member.access().tokens().size()
                ? member
                : member.with(member.access().onlyTokens(kept));
    }

    private static List<String> of(Room room, RecordKind<Hashes> kind, String pupil) {
        Hashes known = room.records().all(kind).get(pupil);
        return known == null ? List.of() : known.hashes();
    }

    private static Room adding(Room room, RecordKind<Hashes> kind, String pupil, List<String> hashes) {
        if (hashes.isEmpty()) {
            return room;
        }
        Hashes next = new Hashes(
                Stream.concat(of(room, kind, pupil).stream(), hashes.stream()).toList());
        return room.changing(kind, all -> Maps.with(all, pupil, next));
    }

    private static Room deleting(Room room, RecordKind<Hashes> kind, String pupil) {
        return room.changing(kind, all -> Maps.without(all, pupil));
    }
}
