package dev.recess.web.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.WordList;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.words.Draft;
import dev.recess.room.live.MemberSession;
import dev.recess.room.live.WordListService;
import dev.recess.room.view.ListSummary;
import dev.recess.web.api.request.IdempotencyKey;
import dev.recess.web.api.request.Upload;
import dev.recess.web.i18n.Texts;
import dev.recess.web.limits.MemberActions;
import dev.recess.words.BuiltInLists;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** A room's word lists. Even reading them is for the host alone, since they are the answers. */
@RestController
@RequestMapping("/api/rooms/{room}/word-lists")
@Tag(name = "Word lists and rosters")
class WordListController {

    private final WordListService lists;
    private final MemberActions actions;
    private final Texts texts;

    interface WordListRequest extends DraftRequest {
        @JsonProperty
        @Schema(minLength = 1, maxLength = 60)
        String name();
    }

    interface BatchRequest {
        @JsonProperty
        @ArraySchema(maxItems = ListLimits.SECTIONS)
        List<WordListRequest> lists();
    }

    record SavedBatch(List<ListSummary> lists) {}

    record ListCatalogue(List<ListSummary> own, List<ListSummary> builtIn, List<String> inPlay) {}

    /** A list without what the server keeps about it for itself. */
    @Schema(name = "WordList")
    record WholeList(String id, String name, String language, List<ListEntry> entries) {
        static WholeList of(WordList list) {
            Set<Integer> allowed = Set.copyOf(list.allowed());
            List<ListEntry> entries = new ArrayList<>();
            for (WordList.Entry entry : list.entries()) {
                entries.add(new ListEntry(entry.word(), entry.hint(), allowed.contains(entries.size()) ? true : null));
            }
            return new WholeList(list.id(), list.name(), list.language(), entries);
        }
    }

    /** @param allowed true where the host has overruled the rude-word screen; otherwise left out */
    record ListEntry(
            String word,
            @Nullable String hint,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Boolean allowed) {}

    WordListController(WordListService lists, MemberActions actions, Texts texts) {
        this.lists = lists;
        this.actions = actions;
        this.texts = texts;
    }

    @GetMapping
    @Operation(operationId = "listWordLists", summary = "The room's own lists and the built-in ones (host)")
    CompletableFuture<ListCatalogue> all(MemberSession session) {
        return lists.all(session)
                .thenApply(own -> new ListCatalogue(
                        own, BuiltInLists.all().stream().map(ListSummary::of).toList(), lists.inPlay(session)));
    }

    @GetMapping("/{list}")
    @Operation(operationId = "getWordList", summary = "A whole list, own or built-in (host)")
    CompletableFuture<WholeList> one(MemberSession session, @PathVariable String list) {
        session.requireHost();
        return BuiltInLists.find(list)
                .map(CompletableFuture::completedFuture)
                .orElseGet(() -> lists.read(session, list))
                .thenApply(WholeList::of);
    }

    @GetMapping("/{list}/words.csv")
    @Operation(operationId = "downloadWordList", summary = "A list with a row for each word and its hint (host)")
    @ApiResponse(
            responseCode = "200",
            description = CsvDownload.DESCRIPTION,
            content = @Content(mediaType = "text/csv"))
    CompletableFuture<ResponseEntity<byte[]>> csv(
            MemberSession session,
            @PathVariable String list,
            @Parameter(description = CsvDownload.Separator.DESCRIPTION) @RequestParam @Nullable String separator,
            Locale locale) {
        return one(session, list).thenApply(found -> {
            List<List<String>> rows = new ArrayList<>();
            rows.add(List.of(texts.say(locale, "lists.word"), texts.say(locale, "lists.hint")));
            found.entries()
                    .forEach(entry -> rows.add(List.of(entry.word(), Objects.requireNonNullElse(entry.hint(), ""))));
            return CsvDownload.download(
                    found.name().replaceAll("[\\\\/:*?\"<>|]", "-") + ".csv",
                    CsvDownload.Separator.read(separator),
                    rows.stream());
        });
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(operationId = "addWordList", summary = "Keep a new list with the room (host)")
    CompletableFuture<ListSummary> add(
            MemberSession session,
            Upload<WordListRequest> body,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String idempotencyKey) {
        return receive(session, body, "", received -> lists.add(session, received, idempotencyKey));
    }

    @PutMapping("/{list}")
    @Operation(operationId = "replaceWordList", summary = "Replace one of the room's own lists (host)")
    CompletableFuture<ListSummary> replace(
            MemberSession session,
            @PathVariable String list,
            Upload<WordListRequest> body,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String idempotencyKey) {
        return receive(session, body, list, received -> lists.replace(session, received, idempotencyKey));
    }

    @PutMapping("/batches/{batch}")
    @Operation(
            operationId = "saveWordLists",
            summary = "Keep several lists at once, all or none. They replace those saved as the same batch. (host)")
    CompletableFuture<SavedBatch> saveBatch(
            MemberSession session, @PathVariable String batch, Upload<BatchRequest> body, Locale locale) {
        session.requireOwner();
        actions.charge(session);
        return body.readAndSave(
                        request -> listsOf(request, locale), received -> lists.saveBatch(session, batch, received))
                .thenApply(SavedBatch::new);
    }

    @DeleteMapping("/{list}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(operationId = "deleteWordList", summary = "Delete one of the room's own lists (host)")
    CompletableFuture<Void> delete(
            MemberSession session,
            @PathVariable String list,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String idempotencyKey) {
        session.requireOwner();
        actions.charge(session);
        return lists.delete(session, list, idempotencyKey).thenAccept(done -> {});
    }

    /** A refusal names the list that it is about. */
    private List<WordList> listsOf(BatchRequest request, Locale locale) {
        List<WordListRequest> sent = request.lists();
        if (sent.size() > ListLimits.SECTIONS) {
            throw new Refusal(ErrorCode.TOO_LARGE, "refusal.too-many-lists");
        }
        List<WordList> checked = new ArrayList<>();
        for (WordListRequest list : sent) {
            String name = list.name();
            try {
                checked.add(DraftRequest.toDraft(list).named("", name));
            } catch (Refusal refusal) {
                String shown = Text.shorten(name, Draft.NAME_LENGTH);
                throw new Refusal(refusal.code(), "lists.refusal.in-list", shown, texts.say(locale, refusal));
            }
        }
        return checked;
    }

    private CompletableFuture<ListSummary> receive(
            MemberSession session,
            Upload<WordListRequest> body,
            String id,
            Function<WordList, CompletableFuture<ListSummary>> save) {
        session.requireOwner();
        actions.charge(session);
        return body.readAndSave(list -> DraftRequest.toDraft(list).named(id, list.name()), save);
    }
}
