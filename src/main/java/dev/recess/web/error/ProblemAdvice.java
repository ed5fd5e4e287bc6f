package dev.recess.web.error;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.web.i18n.Texts;
import dev.recess.web.limits.RateLimiter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.TypeMismatchException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.async.AsyncRequestTimeoutException;
import org.springframework.web.util.DisconnectedClientHelper;
import tools.jackson.databind.json.JsonMapper;

/** Answers every failure under {@code /api} with a coded problem. Pages have error pages of their own. */
@RestControllerAdvice
class ProblemAdvice implements RequestRejectedHandler {

    private final Refusals refusals;
    private final JsonMapper json;

    ProblemAdvice(Refusals refusals, JsonMapper json) {
        this.refusals = refusals;
        this.json = json;
    }

    @ExceptionHandler
    void answer(Exception failure, HttpServletRequest request, HttpServletResponse response) throws Exception {
        if (!(failure instanceof Refusal) && !underApi(request)) {
            throw failure;
        }
        if (failure instanceof ErrorResponse known && known.getStatusCode().is4xxClientError()) {
            known.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
            write(known.getStatusCode().value(), new Refusal(ErrorCode.INVALID_REQUEST), request, response);
        } else if (failure instanceof AsyncRequestTimeoutException) {
            write(ErrorCode.UNAVAILABLE.status(), new Refusal(ErrorCode.UNAVAILABLE), request, response);
        } else if (!DisconnectedClientHelper.isClientDisconnectedException(failure)) {
            Refusal refusal = malformed(failure) ? new Refusal(ErrorCode.INVALID_REQUEST) : Futures.refusalFor(failure);
            write(refusal.code().status(), refusal, request, response);
        }
    }

    /** Spring Security's firewall turns odd paths and headers away before any route sees them. */
    @Override
    public void handle(HttpServletRequest request, HttpServletResponse response, RequestRejectedException rejected)
            throws IOException {
        write(ErrorCode.INVALID_REQUEST.status(), new Refusal(ErrorCode.INVALID_REQUEST), request, response);
    }

    private static boolean malformed(Exception failure) {
        return failure instanceof TypeMismatchException
                || failure instanceof RequestRejectedException
                || failure instanceof org.eclipse.jetty.http.HttpException;
    }

    private static boolean underApi(HttpServletRequest request) {
        return request.getRequestURI().startsWith(request.getContextPath() + "/api/");
    }

    private void write(int status, Refusal refusal, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Map<String, @Nullable Object> problem = refusals.describe(refusal, languageOf(request));
        problem.put("status", status);
        response.setStatus(status);
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        switch (refusal.code()) {
            case UNAUTHENTICATED -> response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
            case RATE_LIMITED, UNAVAILABLE ->
                response.setHeader(
                        HttpHeaders.RETRY_AFTER,
                        refusal.extras()
                                .getOrDefault(RateLimiter.RETRY_AFTER, 1)
                                .toString());
            default -> {}
        }
        response.getOutputStream().write(json.writeValueAsBytes(problem));
    }

    private static Locale languageOf(HttpServletRequest request) {
        try {
            return Texts.language(request.getHeader(HttpHeaders.ACCEPT_LANGUAGE));
        } catch (RequestRejectedException unreadableHeader) {
            return Locale.ENGLISH;
        }
    }
}
