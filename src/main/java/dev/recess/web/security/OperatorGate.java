package dev.recess.web.security;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.web.ApiPath;
import dev.recess.web.error.ErrorStatus;
import dev.recess.web.limits.OperatorTokenLimiter;
import dev.recess.web.limits.RateLimiter;
import dev.recess.web.proxy.TrustedProxyFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.web.AuthenticationEntryPoint;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerExceptionResolver;

/** The one check of the operator's token, for the actuator and for {@code /api/admin}, and the answer when it fails. */
@Component
final class OperatorGate implements AuthenticationEntryPoint {

    private static final String REFUSAL = OperatorGate.class.getName();

    private final String token;
    private final OperatorTokenLimiter wrongTries;
    private final HandlerExceptionResolver problems;

    OperatorGate(
            @Value("${recess.operator-token:}") String token,
            OperatorTokenLimiter wrongTries,
            @Qualifier("handlerExceptionResolver") HandlerExceptionResolver problems) {
        this.token = token;
        this.wrongTries = wrongTries;
        this.problems = problems;
    }

    /** If not, the request keeps the reason for {@link #commence}. */
    boolean admits(HttpServletRequest request) {
        try {
            check(request);
            return true;
        } catch (Refusal refusal) {
            request.setAttribute(REFUSAL, refusal);
            return false;
        }
    }

    /** The API answers with a problem, and the actuator with a bare status. */
    @Override
    public void commence(HttpServletRequest request, HttpServletResponse response, AuthenticationException denied) {
        Refusal refusal = (Refusal) request.getAttribute(REFUSAL);
        if (ApiPath.matches(request)) {
            problems.resolveException(request, response, null, refusal);
            return;
        }
        response.setStatus(ErrorStatus.of(refusal.code()).value());
        Object seconds = refusal.extras().get(RateLimiter.RETRY_AFTER);
        if (seconds != null) {
            response.setHeader(HttpHeaders.RETRY_AFTER, seconds.toString());
        }
    }

    private void check(HttpServletRequest request) {
        if (token.isBlank()) {
            throw new Refusal(ErrorCode.UNAUTHENTICATED, "refusal.no-operator").with("reason", "closed");
        }
        String given = BearerTokens.token(request.getHeader(HttpHeaders.AUTHORIZATION));
        boolean right = BearerTokens.matches(token, given);
        // A request with no token guesses nothing. Counting it would let any web page lock out a school that views it.
        if (!given.isEmpty()) {
            wrongTries.charge(TrustedProxyFilter.clientOf(request), right);
        }
        if (!right) {
            throw new Refusal(ErrorCode.UNAUTHENTICATED, "refusal.operator-token");
        }
    }
}
