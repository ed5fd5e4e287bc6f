package dev.recess.web.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.recess.base.ErrorCode;
import dev.recess.room.Animal;
import dev.recess.room.command.JoinRequest;
import dev.recess.room.command.NewRoom;
import dev.recess.room.live.Rooms;
import dev.recess.room.view.Invitation;
import dev.recess.web.i18n.Texts;
import dev.recess.web.limits.Limits;
import dev.recess.web.limits.RateLimiter;
import dev.recess.web.limits.RateLimiters;
import dev.recess.web.limits.WrongCodeLimiter;
import dev.recess.web.proxy.BaseUrl;
import dev.recess.web.proxy.ClientAddress;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The routes that need no token, because they give one. */
@RestController
@RequestMapping("/api")
@Tag(name = "Joining")
class JoinController {

    private static final String JOIN_CODE = "^[0-9]{8}$";

    private final Rooms rooms;
    private final Texts texts;
    private final Passcode passcode;
    private final RateLimiter newRooms;
    private final WrongCodeLimiter wrongCodes;

    interface CreateRoomRequest extends NewRoom {
        @JsonProperty
        @Schema(description = "Needed only where the operator has set one")
        @Nullable
        String passcode();
    }

    interface TradeKeyRequest {
        @JsonProperty
        @Schema(description = "From the fragment of the link")
        String key();
    }

    JoinController(
            Rooms rooms,
            Texts texts,
            Limits limits,
            RateLimiters limiters,
            WrongCodeLimiter wrongCodes,
            Passcode passcode) {
        this.rooms = rooms;
        this.texts = texts;
        this.passcode = passcode;
        this.newRooms = limiters.create(limits.roomsPerHour(), Duration.ofHours(1));
        this.wrongCodes = wrongCodes;
    }

    @PostMapping("/rooms")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(operationId = "createRoom", summary = "Create a room, as its host")
    CompletableFuture<AdmissionResponse> create(
            @RequestBody CreateRoomRequest body, ClientAddress client, BaseUrl base, Locale locale) {
        return passcode.check(client, body::passcode)
                .thenCompose(passed -> newRooms.charge(
                        client.id(), Objects::isNull, () -> rooms.create(body, client.id(), animalNames(locale))))
                .thenApply(admission -> AdmissionResponse.of(admission, base));
    }

    @GetMapping("/join/{code}")
    @Operation(operationId = "getInvitation", summary = "The room's kind, and how a name may be chosen")
    CompletableFuture<Invitation> invitation(
            @PathVariable @Schema(pattern = JOIN_CODE) String code, ClientAddress client, Locale locale) {
        return lookUp(client, () -> rooms.invitation(code, animalNames(locale)));
    }

    @PostMapping("/join/{code}")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(operationId = "joinRoom", summary = "Join a room, or take over a seat with a seat code")
    CompletableFuture<AdmissionResponse> join(
            @PathVariable @Schema(pattern = JOIN_CODE) String code,
            @RequestBody JoinRequest body,
            ClientAddress client,
            BaseUrl base,
            Locale locale) {
        return lookUp(client, () -> rooms.join(code, body, animalNames(locale)))
                .thenApply(admission -> AdmissionResponse.of(admission, base));
    }

    @PostMapping("/keys")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(operationId = "tradeKey", summary = "Trade the key of a private link or a card for a token")
    CompletableFuture<AdmissionResponse> tradeKey(@RequestBody TradeKeyRequest body, BaseUrl base) {
        return rooms.tradeKey(body.key()).thenApply(admission -> AdmissionResponse.of(admission, base));
    }

    /** Only wrong codes are charged. Once they are used up a right one is refused too, or guessing would go on. */
    private <T> CompletableFuture<T> lookUp(ClientAddress client, Supplier<CompletableFuture<T>> attempt) {
        return wrongCodes.charge(client.id(), code -> code == ErrorCode.NO_SUCH_ROOM, attempt);
    }

    private Function<Animal, String> animalNames(Locale locale) {
        return animal -> texts.say(locale, "animal." + animal.id());
    }
}
