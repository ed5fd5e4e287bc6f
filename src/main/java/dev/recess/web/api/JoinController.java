package dev.recess.web.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.base.Timers;
import dev.recess.room.Animal;
import dev.recess.room.Role;
import dev.recess.room.command.JoinRequest;
import dev.recess.room.command.NewRoom;
import dev.recess.room.live.Rooms;
import dev.recess.room.view.Admission;
import dev.recess.room.view.Invitation;
import dev.recess.web.i18n.Texts;
import dev.recess.web.json.JsonBodies;
import dev.recess.web.limits.Limits;
import dev.recess.web.limits.RateLimiter;
import dev.recess.web.limits.WrongCodeLimiter;
import dev.recess.web.proxy.Links;
import dev.recess.web.proxy.TrustedProxyFilter;
import dev.recess.web.security.BearerTokens;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The routes that need no token, because they give one. */
@RestController
@RequestMapping("/api")
class JoinController {

    private final Rooms rooms;
    private final JsonBodies bodies;
    private final Texts texts;
    private final Links links;
    private final String passcode;
    private final RateLimiter newRooms;
    private final WrongCodeLimiter wrongCodes;

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Admitted(
            String room,
            String code,
            String link,
            String member,
            Role role,
            String token,
            @Nullable String privateLink) {

        @Override
        public String toString() {
            return "Admitted to " + room;
        }
    }

    JoinController(
            Rooms rooms,
            JsonBodies bodies,
            Texts texts,
            Links links,
            Limits limits,
            Timers timers,
            WrongCodeLimiter wrongCodes,
            @Value("${recess.passcode:}") String passcode) {
        this.rooms = rooms;
        this.bodies = bodies;
        this.texts = texts;
        this.links = links;
        this.passcode = passcode;
        this.newRooms = new RateLimiter(limits.roomsPerHour(), Duration.ofHours(1), timers);
        this.wrongCodes = wrongCodes;
    }

    @PostMapping("/rooms")
    CompletableFuture<ResponseEntity<Admitted>> create(HttpServletRequest request) {
        Fields fields = bodies.read(request);
        String client = TrustedProxyFilter.clientOf(request);
        Function<Animal, String> animals = animalNames(request);
        return checkPasscode(client, fields)
                .thenCompose(passed ->
                        newRooms.charge(client, Objects::isNull, () -> rooms.create(NewRoom.read(fields), animals)))
                .thenApply(admitted(request));
    }

    @GetMapping("/join/{code}")
    CompletableFuture<ResponseEntity<Invitation>> invitation(HttpServletRequest request, @PathVariable String code) {
        return lookUp(request, () -> rooms.invitation(code, animalNames(request)))
                .thenApply(Replies::ok);
    }

    @PostMapping("/join/{code}")
    CompletableFuture<ResponseEntity<Admitted>> join(HttpServletRequest request, @PathVariable String code) {
        Fields fields = bodies.read(request);
        return lookUp(request, () -> rooms.join(code, JoinRequest.read(fields), animalNames(request)))
                .thenApply(admitted(request));
    }

    @PostMapping("/keys")
    CompletableFuture<ResponseEntity<Admitted>> tradeKey(HttpServletRequest request) {
        return rooms.tradeKey(bodies.read(request).text("key")).thenApply(admitted(request));
    }

    /** Only wrong codes are charged. Once they are used up a right one is refused too, or guessing would go on. */
    private <T> CompletableFuture<T> lookUp(HttpServletRequest request, Supplier<CompletableFuture<T>> attempt) {
        return wrongCodes.charge(TrustedProxyFilter.clientOf(request), code -> code == ErrorCode.NO_SUCH_ROOM, attempt);
    }

    private CompletableFuture<Boolean> checkPasscode(String client, Fields fields) {
        if (passcode.isBlank()) {
            return CompletableFuture.completedFuture(true);
        }
        return wrongCodes.charge(client, Objects::nonNull, () -> {
            if (!BearerTokens.matches(passcode, Objects.requireNonNullElse(fields.optionalText("passcode"), ""))) {
                throw new Refusal(ErrorCode.FORBIDDEN, "refusal.passcode");
            }
            return CompletableFuture.completedFuture(true);
        });
    }

    private Function<Animal, String> animalNames(HttpServletRequest request) {
        Locale language = Replies.language(request);
        return animal -> texts.say(language, "animal." + animal.id());
    }

    private Function<Admission, ResponseEntity<Admitted>> admitted(HttpServletRequest request) {
        String base = links.base(request);
        return admission -> Replies.created(new Admitted(
                admission.room(),
                admission.code(),
                Links.join(base, admission.code()),
                admission.member(),
                admission.role(),
                admission.token(),
                admission.key() == null ? null : Links.keyed(base, Role.HOST, admission.key())));
    }
}
