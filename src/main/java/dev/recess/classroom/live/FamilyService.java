package dev.recess.classroom.live;

import dev.recess.classroom.Assignments;
import dev.recess.classroom.Family;
import dev.recess.classroom.Roster;
import dev.recess.classroom.view.FamilyView;
import dev.recess.game.MetWord;
import dev.recess.game.WordList;
import dev.recess.room.ColdKind;
import dev.recess.room.Journals;
import dev.recess.room.Progress;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.MemberSession;
import dev.recess.room.saving.Retention;
import dev.recess.words.BuiltInLists;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Shows a family's children and their stickers to its parent. Stickers are read from the record, and not stored. */
public final class FamilyService {

    private final Retention retention;

    public FamilyService(Retention retention) {
        this.retention = retention;
    }

    public CompletableFuture<FamilyView> view(MemberSession session) {
        HostAccess access = HostAccess.of(session);
        Room room = access.room();
        Family.require(room);
        long now = session.now();
        Map<String, List<MetWord>> spelt = Roster.of(room).pupils().stream()
                .collect(Collectors.toMap(Roster.Pupil::id, child -> speltBy(room, child, now)));
        // One list is read at a time, and only its stickers are kept.
        CompletableFuture<Map<MetWord, FamilyView.Sticker>> stickers =
                CompletableFuture.completedFuture(new HashMap<>());
        Map<String, List<MetWord>> byList =
                spelt.values().stream().flatMap(List::stream).collect(Collectors.groupingBy(MetWord::list));
        for (Map.Entry<String, List<MetWord>> entry : byList.entrySet()) {
            stickers =
                    stickers.thenCompose(found -> read(access, entry.getKey()).thenApply(list -> {
                        entry.getValue().forEach(word -> found.put(word, sticker(word, list.orElse(null))));
                        return found;
                    }));
        }
        return stickers.thenApply(found -> view(
                room,
                now,
                child -> spelt.getOrDefault(child, List.of()).stream()
                        .map(found::get)
                        .toList()));
    }

    private FamilyView view(Room room, long now, Function<String, List<FamilyView.Sticker>> stickers) {
        List<Roster.Pupil> children = Roster.of(room).pupils();
        return new FamilyView(
                Instant.ofEpochMilli(retention.expiry(room.kind(), now)),
                Assignments.of(room).lists().get(""),
                children.stream()
                        .map(child -> new FamilyView.Child(
                                child.id(),
                                child.name(),
                                child.animal(),
                                child.animal().emoji(),
                                stickers.apply(child.id())))
                        .toList(),
                Roster.ANIMALS.stream()
                        .filter(animal -> children.stream().noneMatch(child -> child.animal() == animal))
                        .map(animal -> new FamilyView.FreeAnimal(animal, animal.emoji()))
                        .toList());
    }

    /** With the words of a sitting that is still going on. In alphabetical order, so that a book is not shuffled by play. */
    private static List<MetWord> speltBy(Room room, Roster.Pupil child, long now) {
        return room
                .members()
                .first(member -> member.person().equals(child.id()))
                .map(member -> Journals.progressOf(room, member))
                .orElseGet(() -> room.records()
                        .all(RecordKind.PROGRESS)
                        .getOrDefault(child.id(), Progress.none(child.profile())))
                .currentVocabulary()
                .spelt(now)
                .stream()
                .sorted(Comparator.comparing(MetWord::word))
                .toList();
    }

    /** A list that is damaged costs its stickers their pictures, and no more. */
    private static CompletableFuture<Optional<WordList>> read(HostAccess access, String id) {
        Optional<WordList> builtIn = BuiltInLists.find(id);
        return builtIn.isPresent()
                ? CompletableFuture.completedFuture(builtIn)
                : access.cold().read(ColdKind.WORD_LISTS, id).exceptionally(unreadable -> Optional.empty());
    }

    private static FamilyView.Sticker sticker(MetWord word, @Nullable WordList list) {
        if (list == null) {
            return new FamilyView.Sticker(word.word(), null, null, word.known());
        }
        String clue = list.entries().stream()
                .filter(entry -> entry.word().equals(word.word()))
                .findFirst()
                .map(WordList.Entry::hint)
                .orElse(null);
        return new FamilyView.Sticker(word.word(), clue, list.language(), word.known());
    }
}
