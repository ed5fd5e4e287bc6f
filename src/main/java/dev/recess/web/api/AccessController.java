package dev.recess.web.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.recess.classroom.live.PrivateLinkService;
import dev.recess.room.Role;
import dev.recess.room.live.MemberSession;
import dev.recess.web.api.request.Departing;
import dev.recess.web.api.request.IdempotencyKey;
import dev.recess.web.limits.MemberActions;
import dev.recess.web.proxy.BaseUrl;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Makes seat codes, private links and projectors' tokens, and signs a device out. */
@RestController
@RequestMapping("/api/rooms/{room}")
@Tag(name = "Joining")
class AccessController {

    private final PrivateLinkService privateLinks;
    private final MemberActions actions;

    interface SeatCodeRequest {
        @JsonProperty
        @Schema(description = "By default the sender")
        @Nullable
        String member();
    }

    record SeatCodeResponse(
            String seatCode,
            String link,
            @Schema(description = "For how long it works") long seconds) {
        @Override
        public String toString() {
            return "SeatCodeResponse";
        }
    }

    interface PrivateLinkRequest {
        @JsonProperty
        @Schema(
                implementation = String.class,
                allowableValues = {"host", "display"})
        Role role();
    }

    record PrivateLinkResponse(
            @Schema(description = "Never shown again") String link) {
        @Override
        public String toString() {
            return "PrivateLinkResponse";
        }
    }

    AccessController(PrivateLinkService privateLinks, MemberActions actions) {
        this.privateLinks = privateLinks;
        this.actions = actions;
    }

    @PostMapping("/seat-codes")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(operationId = "createSeatCode", summary = "Make a one-time code that moves a seat to another device")
    CompletableFuture<SeatCodeResponse> seatCode(
            MemberSession session, @RequestBody SeatCodeRequest body, BaseUrl base) {
        actions.chargeAccessGrant(session);
        return session.newSeatCode(body.member())
                .thenApply(made ->
                        new SeatCodeResponse(made.secret(), base.seatLink(made.code(), made.secret()), made.seconds()));
    }

    @PostMapping("/keys")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            operationId = "createPrivateLink",
            summary = "Replace the teacher's private link, or make the projector's (host of a class)")
    CompletableFuture<PrivateLinkResponse> privateLink(
            MemberSession session,
            @RequestBody PrivateLinkRequest body,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String idempotencyKey,
            BaseUrl base) {
        actions.chargeAccessGrant(session);
        Role role = body.role();
        return privateLinks
                .newKey(session, role, idempotencyKey)
                .thenApply(key -> new PrivateLinkResponse(base.privateLink(role, key)));
    }

    @PostMapping("/projectors")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            operationId = "admitProjector",
            summary = "Get a projector's token, and leave its link as it is (host of a class)")
    CompletableFuture<AdmissionResponse> projector(MemberSession session, BaseUrl base) {
        actions.chargeAccessGrant(session);
        return privateLinks.admitProjector(session).thenApply(admission -> AdmissionResponse.of(admission, base));
    }

    @DeleteMapping("/token")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(operationId = "signOut", summary = "Sign this device out, and free the player's name")
    CompletableFuture<Void> signOut(@Departing MemberSession session) {
        actions.chargeAccessGrant(session);
        return session.signOut();
    }
}
