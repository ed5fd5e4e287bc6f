package dev.recess.friends;

import dev.recess.base.Maps;
import dev.recess.room.Member;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.view.RoomView;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What friends have done in all their games, beside winning them.
 *
 * @param feats by member, the sums of {@link Game#feats}
 * @param podium the host has put up the podium
 */
public record Evening(Map<String, Map<String, Integer>> feats, boolean podium) {

    /** A room has one, so its id is empty. */
    public static final RecordKind<Evening> RECORD = new RecordKind<>("evening", Evening.class);

    private static final int MOST_AWARDS = 4;

    private static Evening of(Room room) {
        return room.records().all(RECORD).getOrDefault("", new Evening(Map.of(), false));
    }

    static Room adding(Room room, Member member, Map<String, Integer> more) {
        if (more.isEmpty()) {
            return room;
        }
        Evening evening = of(room);
        Map<String, Integer> sums = new TreeMap<>(evening.feats.getOrDefault(member.id(), Map.of()));
        more.forEach((feat, count) -> sums.merge(feat, count, Integer::sum));
        return new Evening(Maps.with(evening.feats, member.id(), sums), evening.podium).savedIn(room);
    }

    static Room showing(Room room, boolean shown) {
        return shown == of(room).podium ? room : new Evening(of(room).feats, shown).savedIn(room);
    }

    static Room withoutLeavers(Room room) {
        Evening evening = of(room);
        Map<String, Map<String, Integer>> kept =
                Maps.keeping(evening.feats, (id, any) -> room.members().findEvenIfRemoved(id) != null);
        return Maps.same(kept, evening.feats) ? room : new Evening(kept, evening.podium).savedIn(room);
    }

    /** Null while the podium is not up. */
    static @Nullable List<RoomView.Award> awards(Room room) {
        Evening evening = of(room);
        if (!evening.podium) {
            return null;
        }
        Map<String, Map<String, Integer>> present =
                Maps.keeping(evening.feats, (id, any) -> room.members().find(id) != null);
        List<RoomView.Award> all = present.values().stream()
                .flatMap(feats -> feats.keySet().stream())
                .distinct()
                .sorted()
                .flatMap(feat -> award(present, feat).stream())
                .toList();
        // Everyone who has one gets one, before anyone gets a second.
        Set<String> honoured = new HashSet<>();
        List<RoomView.Award> firsts =
                all.stream().filter(award -> honoured.add(award.member())).toList();
        return Stream.concat(firsts.stream(), all.stream())
                .distinct()
                .limit(MOST_AWARDS)
                .toList();
    }

    /** "The most" must be true, so a tie gets none. */
    private static Optional<RoomView.Award> award(Map<String, Map<String, Integer>> feats, String feat) {
        List<RoomView.Award> ranked = feats.entrySet().stream()
                .map(entry -> new RoomView.Award(
                        feat, entry.getKey(), entry.getValue().getOrDefault(feat, 0)))
                .sorted(Comparator.comparingInt(RoomView.Award::count).reversed())
                .toList();
        int second = ranked.size() > 1 ? ranked.get(1).count() : 0;
        return Optional.of(ranked.get(0)).filter(best -> best.count() > second);
    }

    private Room savedIn(Room room) {
        return room.changing(RECORD, all -> Map.of("", this));
    }
}
