package dev.recess.web.jetty;

import java.util.EnumSet;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.springframework.http.MediaType;

/**
 * Hides the headers that must not decide whether a request succeeds.
 *
 * <ul>
 *   <li>{@code Content-Type} of a POST or PUT. A route knows its body's type, and curl calls every body a form, which Jetty would
 *       consume to look for parameters.
 *   <li>{@code Accept} and {@code Accept-Language}, if one is malformed. They are parsed late, and failing then would turn
 *       a change that is already saved into an error.
 * </ul>
 */
final class LenientHeadersHandler extends Handler.Wrapper {

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        EnumSet<HttpHeader> hidden = acceptIsWellFormed(request)
                ? EnumSet.noneOf(HttpHeader.class)
                : EnumSet.of(HttpHeader.ACCEPT, HttpHeader.ACCEPT_LANGUAGE);
        if (HttpMethod.POST.is(request.getMethod()) || HttpMethod.PUT.is(request.getMethod())) {
            hidden.add(HttpHeader.CONTENT_TYPE);
        }
        return super.handle(hidden.isEmpty() ? request : without(hidden, request), response, callback);
    }

    private static boolean acceptIsWellFormed(Request request) {
        try {
            Request.getLocales(request);
            MediaType.parseMediaTypes(request.getHeaders().getValuesList(HttpHeader.ACCEPT));
            return true;
        } catch (RuntimeException malformed) {
            return false;
        }
    }

    private static Request without(EnumSet<HttpHeader> hidden, Request request) {
        HttpFields others = HttpFields.build(request.getHeaders(), hidden).asImmutable();
        return new Request.Wrapper(request) {
            @Override
            public HttpFields getHeaders() {
                return others;
            }
        };
    }
}
