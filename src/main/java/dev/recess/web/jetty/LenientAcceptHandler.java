package dev.recess.web.jetty;

import java.util.EnumSet;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.springframework.http.MediaType;

/**
 * Takes {@code Accept} and {@code Accept-Language} headers that cannot be read for no preference. They are parsed late,
 * and failing then would turn a change that is already saved into an error.
 */
final class LenientAcceptHandler extends Handler.Wrapper {

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        return super.handle(readable(request) ? request : withoutPreferences(request), response, callback);
    }

    private static boolean readable(Request request) {
        try {
            Request.getLocales(request);
            MediaType.parseMediaTypes(request.getHeaders().getValuesList(HttpHeader.ACCEPT));
            return true;
        } catch (RuntimeException malformed) {
            return false;
        }
    }

    private static Request withoutPreferences(Request request) {
        HttpFields others = HttpFields.build(
                        request.getHeaders(), EnumSet.of(HttpHeader.ACCEPT, HttpHeader.ACCEPT_LANGUAGE))
                .asImmutable();
        return new Request.Wrapper(request) {
            @Override
            public HttpFields getHeaders() {
                return others;
            }
        };
    }
}
