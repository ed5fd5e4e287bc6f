package dev.recess.web.api;

import dev.recess.classroom.live.CardService;
import dev.recess.room.Role;
import dev.recess.room.live.MemberSession;
import dev.recess.web.api.request.IdempotencyKey;
import dev.recess.web.limits.MemberActions;
import dev.recess.web.proxy.BaseUrl;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Makes and cancels the cards with which pupils come in as themselves. */
@RestController
@RequestMapping("/api/rooms/{room}")
@Tag(name = "Joining")
class CardController {

    private final CardService cards;
    private final MemberActions actions;

    record CardResponse(
            String pupil,
            String name,
            String avatar,
            @Schema(description = "Never shown again") String link) {

        static CardResponse of(CardService.NewCard card, BaseUrl base) {
            return new CardResponse(
                    card.pupil(), card.name(), card.avatar(), base.privateLink(Role.PLAYER, card.key()));
        }

        /** Without the link, since Spring's debug log prints what a controller returns. */
        @Override
        public String toString() {
            return "Card of " + pupil;
        }
    }

    record ClassCardsResponse(List<CardResponse> cards) {}

    CardController(CardService cards, MemberActions actions) {
        this.cards = cards;
        this.actions = actions;
    }

    @PostMapping("/cards")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            operationId = "createClassCards",
            summary = "Make a card for every pupil on the roster (host of a class)")
    CompletableFuture<ClassCardsResponse> forClass(
            MemberSession session,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String idempotencyKey,
            BaseUrl base) {
        actions.chargeAccessGrant(session);
        return cards.issue(session, null, idempotencyKey)
                .thenApply(made -> new ClassCardsResponse(
                        made.stream().map(card -> CardResponse.of(card, base)).toList()));
    }

    @PostMapping("/pupils/{pupil}/cards")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(operationId = "createCard", summary = "Make a further card for one pupil (host of a class)")
    CompletableFuture<CardResponse> forPupil(
            MemberSession session,
            @PathVariable String pupil,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String idempotencyKey,
            BaseUrl base) {
        actions.chargeAccessGrant(session);
        return cards.issue(session, pupil, idempotencyKey).thenApply(made -> CardResponse.of(made.get(0), base));
    }

    @DeleteMapping("/pupils/{pupil}/cards")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(
            operationId = "cancelCards",
            summary = "Cancel a pupil's cards, and the tokens traded for them (host of a class)")
    CompletableFuture<Void> cancel(
            MemberSession session,
            @PathVariable String pupil,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String idempotencyKey) {
        actions.chargeAccessGrant(session);
        return cards.cancel(session, pupil, idempotencyKey).thenAccept(room -> {});
    }
}
