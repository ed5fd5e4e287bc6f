package dev.recess.web.api;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.WordList;
import dev.recess.lists.roster.PupilName;
import dev.recess.lists.roster.RosterReader;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.words.Draft;
import dev.recess.lists.words.WordReader;
import dev.recess.web.api.Wording.LeftOut;
import dev.recess.web.api.Wording.Problem;
import dev.recess.web.api.Wording.Question;
import dev.recess.web.i18n.Texts;
import dev.recess.web.json.JsonBodies;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Reads and checks what the host sends, and keeps none of it. */
@RestController
@RequestMapping("/api/rooms/{room}")
class PreviewController {

    private final HostUploads uploads;
    private final JsonBodies bodies;
    private final Texts texts;

    record Words(
            List<WordList.Entry> entries,
            List<Question> questions,
            List<Question> answered,
            List<Problem> problems,
            List<LeftOut> skipped) {}

    record Names(List<PupilName> students, List<Question> questions, List<Question> answered, List<LeftOut> skipped) {}

    record Checked(List<Problem> problems) {}

    PreviewController(HostUploads uploads, JsonBodies bodies, Texts texts) {
        this.uploads = uploads;
        this.bodies = bodies;
        this.texts = texts;
    }

    @PostMapping("/word-lists/preview")
    CompletableFuture<ResponseEntity<Words>> words(HttpServletRequest request, @PathVariable String room) {
        Wording wording = wording(request);
        Map<String, String> query = query(request);
        return uploads.read(request, room, (session, file) -> {
            Preview<WordList.Entry> preview = WordReader.read(file, query);
            return Replies.ok(new Words(
                    preview.items(),
                    wording.questions(preview, false),
                    wording.questions(preview, true),
                    wording.problems(new Draft(preview.items(), query.getOrDefault("language", "en"))),
                    wording.skipped(preview)));
        });
    }

    @PostMapping("/rosters/preview")
    CompletableFuture<ResponseEntity<Names>> names(HttpServletRequest request, @PathVariable String room) {
        Wording wording = wording(request);
        Map<String, String> query = query(request);
        return uploads.read(request, room, (session, file) -> {
            Preview<PupilName> preview = RosterReader.read(file, query);
            return Replies.ok(new Names(
                    preview.items(),
                    wording.questions(preview, false),
                    wording.questions(preview, true),
                    wording.skipped(preview)));
        });
    }

    @PostMapping("/word-lists/check")
    CompletableFuture<ResponseEntity<Checked>> check(HttpServletRequest request, @PathVariable String room) {
        Wording wording = wording(request);
        return uploads.read(
                request,
                room,
                (session, body) -> Replies.ok(new Checked(wording.problems(Draft.read(bodies.parse(body))))));
    }

    private Wording wording(HttpServletRequest request) {
        return new Wording(texts, Replies.language(request));
    }

    /** Asking the request for its parameters would use up a file that was sent as a form, which is curl's default. */
    private static Map<String, String> query(HttpServletRequest request) {
        Map<String, String> query = new HashMap<>();
        try {
            for (String parameter :
                    Objects.requireNonNullElse(request.getQueryString(), "").split("&", -1)) {
                String[] parts =
                        URLDecoder.decode(parameter, StandardCharsets.UTF_8).split("=", 2);
                query.put(parts[0], parts.length > 1 ? parts[1] : "");
            }
        } catch (IllegalArgumentException malformed) {
            throw new Refusal(ErrorCode.INVALID_REQUEST);
        }
        return query;
    }
}
