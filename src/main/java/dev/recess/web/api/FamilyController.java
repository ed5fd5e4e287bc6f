package dev.recess.web.api;

import dev.recess.classroom.live.FamilyService;
import dev.recess.classroom.view.FamilyView;
import dev.recess.room.live.MemberSession;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.concurrent.CompletableFuture;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Shows a family to its parent. */
@RestController
@Tag(name = "Reports")
class FamilyController {

    private final FamilyService families;

    FamilyController(FamilyService families) {
        this.families = families;
    }

    @GetMapping("/api/rooms/{room}/family")
    @Operation(operationId = "getFamily", summary = "The children of a family, with their stickers (its host)")
    CompletableFuture<FamilyView> family(MemberSession session) {
        return families.view(session);
    }
}
