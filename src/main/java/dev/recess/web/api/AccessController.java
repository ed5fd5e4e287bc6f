package dev.recess.web.api;

import dev.recess.base.Timers;
import dev.recess.classroom.live.PrivateLinkService;
import dev.recess.room.Role;
import dev.recess.web.limits.Limits;
import dev.recess.web.limits.RateLimiter;
import dev.recess.web.proxy.Links;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Makes seat codes and private links. */
@RestController
@RequestMapping("/api/rooms/{room}")
class AccessController {

    private final Visitors visitors;
    private final Links links;
    private final PrivateLinkService privateLinks;

    /** Each one is a write, so they are limited as actions are, without counting as such. */
    private final RateLimiter handouts;

    record SeatCode(String seatCode, String link, long seconds) {}

    record PrivateLink(String link) {}

    AccessController(Visitors visitors, Links links, PrivateLinkService privateLinks, Limits limits, Timers timers) {
        this.visitors = visitors;
        this.links = links;
        this.privateLinks = privateLinks;
        this.handouts = new RateLimiter(limits.actionsPerSecond(), Duration.ofSeconds(1), timers);
    }

    @PostMapping("/seat-codes")
    CompletableFuture<ResponseEntity<SeatCode>> seatCode(HttpServletRequest request, @PathVariable String room) {
        String base = links.base(request);
        return call(request, room)
                .thenCompose(call -> call.session().newSeatCode(call.body().optionalText("member")))
                .thenApply(made -> Replies.created(new SeatCode(
                        made.secret(), Links.join(base, made.code()) + "#seat=" + made.secret(), made.seconds())));
    }

    @PostMapping("/keys")
    CompletableFuture<ResponseEntity<PrivateLink>> key(HttpServletRequest request, @PathVariable String room) {
        String base = links.base(request);
        return call(request, room).thenCompose(call -> {
            Role role = call.body().choice("role", Role.class);
            return privateLinks
                    .newKey(call.session(), role)
                    .thenApply(key -> Replies.created(new PrivateLink(Links.keyed(base, role, key))));
        });
    }

    private CompletableFuture<Visitors.Call> call(HttpServletRequest request, String room) {
        return visitors.withBody(request, room).thenApply(call -> {
            handouts.take(call.session().identity());
            return call;
        });
    }
}
