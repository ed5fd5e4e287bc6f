package dev.recess.web.api;

import dev.recess.classroom.live.MarksService;
import dev.recess.classroom.view.MarksView;
import dev.recess.classroom.view.TestsView;
import dev.recess.room.live.MemberSession;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.concurrent.CompletableFuture;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** A class's tests, for its teacher alone. */
@RestController
@RequestMapping("/api/rooms/{room}/tests")
@Tag(name = "Reports")
class MarksController {

    private final MarksService marks;

    MarksController(MarksService marks) {
        this.marks = marks;
    }

    @GetMapping
    @Operation(operationId = "listTests", summary = "The tests that the class has taken (host of a class)")
    CompletableFuture<TestsView> tests(MemberSession session) {
        return marks.tests(session);
    }

    @GetMapping("/{test}")
    @Operation(operationId = "getMarks", summary = "A test's marks, as pupils by words (host of a class)")
    CompletableFuture<MarksView> marks(MemberSession session, @PathVariable int test) {
        return marks.marks(session, test);
    }
}
