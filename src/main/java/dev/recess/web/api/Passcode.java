package dev.recess.web.api;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.web.limits.WrongCodeLimiter;
import dev.recess.web.proxy.ClientAddress;
import dev.recess.web.security.BearerTokens;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Guards the making of rooms, where the operator has set a passcode. A wrong one counts as a wrong code. */
@Component
class Passcode {

    private final String passcode;
    private final WrongCodeLimiter wrongCodes;

    Passcode(@Value("${recess.passcode:}") String passcode, WrongCodeLimiter wrongCodes) {
        this.passcode = passcode;
        this.wrongCodes = wrongCodes;
    }

    /** @param given is asked only if a passcode is needed */
    CompletableFuture<Boolean> check(ClientAddress client, Supplier<@Nullable String> given) {
        if (passcode.isBlank()) {
            return CompletableFuture.completedFuture(true);
        }
        return wrongCodes.charge(client.id(), Objects::nonNull, () -> {
            if (!BearerTokens.matches(passcode, Objects.requireNonNullElse(given.get(), ""))) {
                throw new Refusal(ErrorCode.FORBIDDEN, "refusal.passcode");
            }
            return CompletableFuture.completedFuture(true);
        });
    }
}
