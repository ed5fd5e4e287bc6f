package dev.recess.web.error;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.web.ApiPath;
import dev.recess.web.i18n.Texts;
import dev.recess.web.limits.RateLimiter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Locale;
import org.eclipse.jetty.http.HttpException;
import org.springframework.beans.TypeMismatchException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.async.AsyncRequestTimeoutException;
import org.springframework.web.util.DisconnectedClientHelper;
import tools.jackson.databind.json.JsonMapper;

/** Answers every refusal, and every other failure under {@code /api}, with a {@link ProblemDetail}. */
@RestControllerAdvice
class ProblemAdvice implements RequestRejectedHandler {

    private final Refusals refusals;
    private final JsonMapper json;

    ProblemAdvice(Refusals refusals, JsonMapper json) {
        this.refusals = refusals;
        this.json = json;
    }

    @ExceptionHandler
    void onFailure(Exception failure, HttpServletRequest request, HttpServletResponse response) throws Exception {
        if (!(failure instanceof Refusal) && !ApiPath.matches(request)) {
            // Pages have error pages of their own.
            throw failure;
        }
        if (failure instanceof ErrorResponse known && known.getStatusCode().is4xxClientError()) {
            ProblemDetail problem = problem(known.getStatusCode(), new Refusal(ErrorCode.INVALID_REQUEST), request);
            write(problem, known.getHeaders(), response);
        } else if (malformed(failure) || !DisconnectedClientHelper.isClientDisconnectedException(failure)) {
            Refusal refusal = refusalFor(failure);
            write(problem(ErrorStatus.of(refusal.code()), refusal, request), headersOf(refusal), response);
        }
    }

    /** Spring Security's firewall rejects odd paths and headers in a filter, where no exception handler applies. */
    @Override
    public void handle(HttpServletRequest request, HttpServletResponse response, RequestRejectedException rejected)
            throws IOException {
        write(
                problem(HttpStatus.BAD_REQUEST, new Refusal(ErrorCode.INVALID_REQUEST), request),
                HttpHeaders.EMPTY,
                response);
    }

    /**
     * Spring would flush a problem that is returned to it. Jetty could then no longer add {@code Connection: close} when
     * the request's body is left unread, and the client's next request would be lost.
     */
    private void write(ProblemDetail problem, HttpHeaders headers, HttpServletResponse response) throws IOException {
        response.setStatus(problem.getStatus());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        headers.forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
        response.getOutputStream().write(json.writeValueAsBytes(problem));
    }

    private static Refusal refusalFor(Exception failure) {
        if (failure instanceof AsyncRequestTimeoutException) {
            return new Refusal(ErrorCode.UNAVAILABLE);
        }
        // Without a cause, this is how Spring reports an empty body.
        if (failure instanceof HttpMessageNotReadableException && failure.getCause() == null) {
            return new Refusal(ErrorCode.INVALID_REQUEST, "refusal.not-json");
        }
        return malformed(failure) ? new Refusal(ErrorCode.INVALID_REQUEST) : Futures.refusalFor(failure);
    }

    private static boolean malformed(Exception failure) {
        return failure instanceof TypeMismatchException
                || failure instanceof HttpMessageNotReadableException
                || failure instanceof RequestRejectedException
                || failure instanceof HttpException;
    }

    private static HttpHeaders headersOf(Refusal refusal) {
        HttpHeaders headers = new HttpHeaders();
        switch (refusal.code()) {
            case UNAUTHENTICATED -> headers.set(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
            case RATE_LIMITED, UNAVAILABLE ->
                headers.set(
                        HttpHeaders.RETRY_AFTER,
                        refusal.extras()
                                .getOrDefault(RateLimiter.RETRY_AFTER, 1)
                                .toString());
            default -> {}
        }
        return headers;
    }

    private ProblemDetail problem(HttpStatusCode status, Refusal refusal, HttpServletRequest request) {
        return refusals.problem(status.value(), refusal, languageOf(request));
    }

    private static Locale languageOf(HttpServletRequest request) {
        try {
            return Texts.language(request.getHeader(HttpHeaders.ACCEPT_LANGUAGE));
        } catch (RequestRejectedException unreadableHeader) {
            return Locale.ENGLISH;
        }
    }
}
