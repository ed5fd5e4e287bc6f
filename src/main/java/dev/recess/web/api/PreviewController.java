package dev.recess.web.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.recess.game.WordList;
import dev.recess.lists.roster.PupilName;
import dev.recess.lists.roster.RosterReader;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.sheet.Preview.Layout;
import dev.recess.lists.words.Draft;
import dev.recess.lists.words.Sections;
import dev.recess.lists.words.WordReader;
import dev.recess.room.live.MemberSession;
import dev.recess.web.api.PreviewTexts.ListProblem;
import dev.recess.web.api.PreviewTexts.ListQuestion;
import dev.recess.web.api.PreviewTexts.SkippedPart;
import dev.recess.web.api.request.Upload;
import dev.recess.web.i18n.Texts;
import dev.recess.words.PrintedWord;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.enums.ParameterIn;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Reads and checks what the host sends, and keeps none of it. A file is the request's whole body. */
@RestController
@RequestMapping("/api/rooms/{room}")
@Tag(name = "Word lists and rosters")
class PreviewController {

    private static final String ANSWERS = "For each question of an earlier preview, its id and the value of a choice."
            + " `separator` (tab, comma, semicolon, space, spaces, none, or the signs themselves) and `columns`"
            + " (all, a column's number, or two numbers with a comma) overrule the reader.";

    private final Texts texts;

    record WordListPreview(
            List<WordList.Entry> entries,
            List<ListQuestion> questions,
            List<ListQuestion> answered,
            List<ListProblem> problems,
            List<SkippedPart> skipped,
            List<ListProblem> garbled,
            @Nullable ListQuestion encoding,
            Layout layout,
            Sections.@Nullable Term term) {}

    record RosterPreview(
            List<PupilName> students,
            List<ListQuestion> questions,
            List<ListQuestion> answered,
            List<SkippedPart> skipped,
            List<ListProblem> garbled,
            @Nullable ListQuestion encoding,
            Layout layout) {}

    interface CheckRequest extends DraftRequest {
        @JsonProperty
        @Schema(
                description =
                        "For each entry, a name for the list that it will be saved in. A word may be repeated in another.")
        @Nullable
        List<String> sections();
    }

    record WorksheetResponse(List<PrintedWord> words) {}

    record CheckResponse(List<ListProblem> problems, List<Draft.Picture> pictures) {}

    PreviewController(Texts texts) {
        this.texts = texts;
    }

    @PostMapping("/word-lists/preview")
    @Operation(
            operationId = "previewWordList",
            summary = "Read a word list from a file or pasted text, and keep nothing (host)")
    @Parameter(
            name = "language",
            in = ParameterIn.QUERY,
            description = "The language that problems are judged in",
            schema = @Schema(type = "string", defaultValue = "en"))
    @Parameter(
            name = "answers",
            in = ParameterIn.QUERY,
            description = ANSWERS,
            schema = @Schema(types = "object", additionalPropertiesSchema = String.class))
    CompletableFuture<WordListPreview> previewWordList(
            @RequestParam MultiValueMap<String, String> answers,
            MemberSession session,
            Upload<byte[]> file,
            Locale locale) {
        session.requireOwner();
        PreviewTexts translated = new PreviewTexts(texts, locale);
        Map<String, String> query = lastValues(answers);
        return file.read(bytes -> {
            WordReader.Divided read = WordReader.readDivided(bytes, query);
            Preview<WordList.Entry> preview = read.preview();
            return new WordListPreview(
                    preview.items(),
                    translated.questions(preview, false),
                    translated.questions(preview, true),
                    translated.problems(preview, new Draft(preview.items(), query.getOrDefault("language", "en"))),
                    translated.skipped(preview),
                    translated.garbled(preview),
                    translated.encoding(preview),
                    preview.layout(),
                    read.term());
        });
    }

    @PostMapping("/rosters/preview")
    @Operation(operationId = "previewRoster", summary = "Read the names from a class roster, and keep nothing (host)")
    @Parameter(
            name = "answers",
            in = ParameterIn.QUERY,
            description = ANSWERS,
            schema = @Schema(types = "object", additionalPropertiesSchema = String.class))
    CompletableFuture<RosterPreview> previewRoster(
            @RequestParam MultiValueMap<String, String> answers,
            MemberSession session,
            Upload<byte[]> file,
            Locale locale) {
        session.requireOwner();
        PreviewTexts translated = new PreviewTexts(texts, locale);
        Map<String, String> query = lastValues(answers);
        return file.read(bytes -> {
            Preview<PupilName> preview = RosterReader.read(bytes, query);
            return new RosterPreview(
                    preview.items(),
                    translated.questions(preview, false),
                    translated.questions(preview, true),
                    translated.skipped(preview),
                    translated.garbled(preview),
                    translated.encoding(preview),
                    preview.layout());
        });
    }

    @PostMapping("/word-lists/check")
    @Operation(operationId = "checkWordList", summary = "Say which entries cannot be played, and offer pictures (host)")
    CompletableFuture<CheckResponse> check(MemberSession session, Upload<CheckRequest> body, Locale locale) {
        session.requireOwner();
        PreviewTexts translated = new PreviewTexts(texts, locale);
        return body.read(list -> {
            Draft draft = DraftRequest.toDraft(list);
            List<String> sections = list.sections();
            List<Draft.Problem> problems = sections == null ? draft.problems() : draft.problems(sections);
            return new CheckResponse(translated.problems(problems), draft.pictures());
        });
    }

    @PostMapping("/word-lists/worksheet")
    @Operation(operationId = "makeWorksheet", summary = "Each word's letters, scramble and clue, for printing (host)")
    CompletableFuture<WorksheetResponse> worksheet(MemberSession session, Upload<DraftRequest> body) {
        session.requireOwner();
        return body.read(
                list -> new WorksheetResponse(DraftRequest.toDraft(list).printed()));
    }

    /** A client may append a changed answer to the query of its last preview. */
    private static Map<String, String> lastValues(MultiValueMap<String, String> query) {
        Map<String, String> last = new HashMap<>();
        query.forEach((name, values) -> values.forEach(value -> last.put(name, value)));
        return last;
    }
}
