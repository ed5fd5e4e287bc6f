package dev.recess.web.api;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.game.WordList;
import dev.recess.lists.words.Draft;
import dev.recess.room.Room;
import dev.recess.room.command.WordLists;
import dev.recess.room.live.MemberSession;
import dev.recess.web.i18n.Texts;
import dev.recess.web.json.JsonBodies;
import dev.recess.words.BuiltInLists;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** A room's word lists. Even reading them is for the host alone, since they are the answers. */
@RestController
@RequestMapping("/api/rooms/{room}/word-lists")
class WordListController {

    private static final int SAMPLE = 4;

    private final Visitors visitors;
    private final HostUploads uploads;
    private final JsonBodies bodies;
    private final Texts texts;

    record Summary(String id, String name, String language, int size, List<String> sample) {

        static Summary of(WordList list) {
            List<String> sample = list.entries().stream()
                    .limit(SAMPLE)
                    .map(WordList.Entry::word)
                    .toList();
            return new Summary(
                    list.id(), list.name(), list.language(), list.entries().size(), sample);
        }
    }

    record Catalogue(List<Summary> own, List<Summary> builtIn) {}

    WordListController(Visitors visitors, HostUploads uploads, JsonBodies bodies, Texts texts) {
        this.visitors = visitors;
        this.uploads = uploads;
        this.bodies = bodies;
        this.texts = texts;
    }

    @GetMapping
    CompletableFuture<ResponseEntity<Catalogue>> all(HttpServletRequest request, @PathVariable String room) {
        return visitors.of(request, room)
                .thenApply(session -> Replies.ok(new Catalogue(
                        WordLists.of(session.asHost()).stream().map(Summary::of).toList(),
                        BuiltInLists.all().stream().map(Summary::of).toList())));
    }

    @GetMapping("/{list}")
    CompletableFuture<ResponseEntity<WordList>> one(
            HttpServletRequest request, @PathVariable String room, @PathVariable String list) {
        return visitors.of(request, room).thenApply(session -> Replies.ok(find(session.asHost(), list)));
    }

    @GetMapping("/{list}/words.csv")
    CompletableFuture<ResponseEntity<byte[]>> csv(
            HttpServletRequest request, @PathVariable String room, @PathVariable String list) {
        Locale language = Replies.language(request);
        return visitors.of(request, room).thenApply(session -> {
            WordList found = find(session.asHost(), list);
            List<List<String>> rows = new ArrayList<>();
            rows.add(List.of(texts.say(language, "lists.word"), texts.say(language, "lists.hint")));
            found.entries()
                    .forEach(entry -> rows.add(List.of(entry.word(), Objects.requireNonNullElse(entry.hint(), ""))));
            return CsvDownload.download(found.name().replaceAll("[\\\\/:*?\"<>|]", "-") + ".csv", rows);
        });
    }

    @PostMapping
    CompletableFuture<ResponseEntity<Summary>> add(HttpServletRequest request, @PathVariable String room) {
        return save(request, room, "", WordLists::add)
                .thenApply(WordLists::of)
                .thenApply(own -> Replies.created(Summary.of(own.get(own.size() - 1))));
    }

    @PutMapping("/{list}")
    CompletableFuture<ResponseEntity<Summary>> replace(
            HttpServletRequest request, @PathVariable String room, @PathVariable String list) {
        return save(request, room, list, WordLists::replace)
                .thenApply(saved -> Replies.ok(Summary.of(find(saved, list))));
    }

    @DeleteMapping("/{list}")
    CompletableFuture<ResponseEntity<Void>> delete(
            HttpServletRequest request, @PathVariable String room, @PathVariable String list) {
        return visitors.of(request, room)
                .thenCompose(session -> session.changeAsHost(before -> WordLists.delete(before, list)))
                .thenApply(after -> ResponseEntity.noContent().build());
    }

    private CompletableFuture<Room> save(
            HttpServletRequest request, String room, String id, BiFunction<Room, WordList, Room> change) {
        return uploads.read(request, room, (MemberSession session, byte[] json) -> {
                    Fields body = bodies.parse(json);
                    WordList list = Draft.read(body).named(id, body.text("name"));
                    return Map.entry(session, list);
                })
                .thenCompose(read -> read.getKey().changeAsHost(before -> change.apply(before, read.getValue())));
    }

    private static WordList find(Room room, String id) {
        return WordLists.of(room).stream()
                .filter(list -> list.id().equals(id))
                .findFirst()
                .or(() -> BuiltInLists.find(id))
                .orElseThrow(() -> new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-list"));
    }
}
