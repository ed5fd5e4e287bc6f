package dev.recess.web.jetty;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.web.error.ErrorStatus;
import dev.recess.web.error.Refusals;
import dev.recess.web.i18n.Texts;
import java.nio.ByteBuffer;
import java.util.Locale;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.util.Callback;
import org.springframework.boot.jetty.JettyServerCustomizer;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Answers with a problem what Jetty rejects before Spring sees it: HTTP that it cannot read, and requests during a shutdown or beyond a budget. */
@Component
class ProblemErrorHandler implements JettyServerCustomizer {

    private final Refusals refusals;
    private final JsonMapper json;

    ProblemErrorHandler(Refusals refusals, JsonMapper json) {
        this.refusals = refusals;
        this.json = json;
    }

    @Override
    public void customize(Server server) {
        server.setErrorHandler(this::answer);
    }

    private boolean answer(Request request, Response response, Callback callback) {
        ErrorCode code = switch (response.getStatus()) {
            case HttpStatus.PAYLOAD_TOO_LARGE_413,
                    HttpStatus.URI_TOO_LONG_414,
                    HttpStatus.REQUEST_HEADER_FIELDS_TOO_LARGE_431 -> ErrorCode.TOO_LARGE;
            case HttpStatus.INTERNAL_SERVER_ERROR_500, HttpStatus.SERVICE_UNAVAILABLE_503 -> ErrorCode.UNAVAILABLE;
            default -> ErrorCode.INVALID_REQUEST;
        };
        // An unknown version of HTTP is the client's mistake, though its own status is a 5xx.
        if (HttpStatus.isServerError(response.getStatus())) {
            response.setStatus(ErrorStatus.of(code).value());
        }
        Locale language = Locale.ENGLISH;
        if (code == ErrorCode.UNAVAILABLE) {
            language = Texts.language(request.getHeaders().get(HttpHeader.ACCEPT_LANGUAGE));
            response.getHeaders().put(HttpHeader.RETRY_AFTER, 1);
        }
        ProblemDetail problem = refusals.problem(response.getStatus(), new Refusal(code), language);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.write(true, ByteBuffer.wrap(json.writeValueAsBytes(problem)), callback);
        return true;
    }
}
