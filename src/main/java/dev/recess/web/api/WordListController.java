package dev.recess.web.api;

import dev.recess.base.Fields;
import dev.recess.game.WordList;
import dev.recess.lists.words.Draft;
import dev.recess.room.live.MemberSession;
import dev.recess.room.live.WordListService;
import dev.recess.room.view.ListSummary;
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

    private final Visitors visitors;
    private final HostUploads uploads;
    private final JsonBodies bodies;
    private final Texts texts;
    private final WordListService lists;

    record Catalogue(List<ListSummary> own, List<ListSummary> builtIn) {}

    WordListController(Visitors visitors, HostUploads uploads, JsonBodies bodies, Texts texts, WordListService lists) {
        this.lists = lists;
        this.visitors = visitors;
        this.uploads = uploads;
        this.bodies = bodies;
        this.texts = texts;
    }

    @GetMapping
    CompletableFuture<ResponseEntity<Catalogue>> all(HttpServletRequest request, @PathVariable String room) {
        return visitors.of(request, room)
                .thenCompose(lists::all)
                .thenApply(own -> Replies.ok(new Catalogue(
                        own, BuiltInLists.all().stream().map(ListSummary::of).toList())));
    }

    @GetMapping("/{list}")
    CompletableFuture<ResponseEntity<WordList>> one(
            HttpServletRequest request, @PathVariable String room, @PathVariable String list) {
        return visitors.of(request, room)
                .thenCompose(session -> find(session, list))
                .thenApply(Replies::ok);
    }

    @GetMapping("/{list}/words.csv")
    CompletableFuture<ResponseEntity<byte[]>> csv(
            HttpServletRequest request, @PathVariable String room, @PathVariable String list) {
        Locale language = Replies.language(request);
        return visitors.of(request, room)
                .thenCompose(session -> find(session, list))
                .thenApply(found -> {
                    List<List<String>> rows = new ArrayList<>();
                    rows.add(List.of(texts.say(language, "lists.word"), texts.say(language, "lists.hint")));
                    found.entries()
                            .forEach(entry ->
                                    rows.add(List.of(entry.word(), Objects.requireNonNullElse(entry.hint(), ""))));
                    return CsvDownload.download(found.name().replaceAll("[\\\\/:*?\"<>|]", "-") + ".csv", rows);
                });
    }

    @PostMapping
    CompletableFuture<ResponseEntity<ListSummary>> add(HttpServletRequest request, @PathVariable String room) {
        return save(request, room, "", (session, list) -> lists.add(session, list, null))
                .thenApply(saved -> Replies.created(saved));
    }

    @PutMapping("/{list}")
    CompletableFuture<ResponseEntity<ListSummary>> replace(
            HttpServletRequest request, @PathVariable String room, @PathVariable String list) {
        return save(request, room, list, (session, read) -> lists.replace(session, read, null))
                .thenApply(saved -> Replies.ok(saved));
    }

    @DeleteMapping("/{list}")
    CompletableFuture<ResponseEntity<Void>> delete(
            HttpServletRequest request, @PathVariable String room, @PathVariable String list) {
        return visitors.of(request, room)
                .thenCompose(session -> lists.delete(session, list, null))
                .thenApply(after -> ResponseEntity.noContent().build());
    }

    private CompletableFuture<ListSummary> save(
            HttpServletRequest request,
            String room,
            String id,
            BiFunction<MemberSession, WordList, CompletableFuture<ListSummary>> change) {
        return uploads.read(request, room, (MemberSession session, byte[] json) -> {
                    Fields body = bodies.parse(json);
                    WordList list = Draft.read(body).named(id, body.text("name"));
                    return Map.entry(session, list);
                })
                .thenCompose(read -> change.apply(read.getKey(), read.getValue()));
    }

    private CompletableFuture<WordList> find(MemberSession session, String id) {
        session.requireHost();
        return BuiltInLists.find(id).map(CompletableFuture::completedFuture).orElseGet(() -> lists.read(session, id));
    }
}
