package dev.recess.web.api.request;

import dev.recess.base.Futures;
import dev.recess.room.live.MemberSession;
import dev.recess.room.live.Rooms;
import dev.recess.web.proxy.TrustedProxyFilter;
import dev.recess.web.security.BearerTokens;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.async.AsyncRequestTimeoutException;
import org.springframework.web.context.request.async.DeferredResult;
import org.springframework.web.context.request.async.WebAsyncManager;
import org.springframework.web.context.request.async.WebAsyncUtils;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;

/**
 * Resolves a {@link MemberSession} parameter from the bearer token and the path variable {@code room}. Spring resolves
 * parameters in order, so a controller that lists the session before its body has the token checked first.
 *
 * <p>Opening a session may need the store, and an argument resolver cannot be asynchronous. So the interceptor starts
 * the work, and if it is not done at once, frees the thread and has the request dispatched again when it is.
 */
@Component
final class MemberSessionResolver implements HandlerInterceptor, HandlerMethodArgumentResolver {

    private static final String SESSION = MemberSession.class.getName();

    private final Rooms rooms;
    private final Duration timeout;

    MemberSessionResolver(Rooms rooms, @Value("${spring.mvc.async.request-timeout}") Duration timeout) {
        this.rooms = rooms;
        this.timeout = timeout;
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == MemberSession.class;
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler)
            throws Exception {
        MethodParameter parameter = sessionParameter(handler);
        if (parameter == null) {
            return true;
        }
        WebAsyncManager async = WebAsyncUtils.getAsyncManager(request);
        if (request.getAttribute(SESSION) != null) {
            // The result of our own wait must not be taken for the controller's, which has a context.
            Object[] context = async.getConcurrentResultContext();
            if (context != null && context.length == 0) {
                async.clearConcurrentResult();
            }
            return true;
        }
        CompletableFuture<MemberSession> session = open(request, parameter);
        request.setAttribute(SESSION, session);
        if (session.isDone()) {
            return true;
        }
        DeferredResult<Boolean> done = new DeferredResult<>(timeout.toMillis());
        Futures.when(session, (opened, failure) -> done.setResult(true));
        async.setAsyncWebRequest(WebAsyncUtils.createAsyncWebRequest(request, response));
        async.startDeferredResultProcessing(done);
        return false;
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        if (request.getAttribute(SESSION, RequestAttributes.SCOPE_REQUEST) instanceof CompletableFuture<?> session
                && session.isDone()) {
            return session.join();
        }
        throw new AsyncRequestTimeoutException();
    }

    private @Nullable MethodParameter sessionParameter(Object handler) {
        return handler instanceof HandlerMethod method
                ? Arrays.stream(method.getMethodParameters())
                        .filter(this::supportsParameter)
                        .findFirst()
                        .orElse(null)
                : null;
    }

    private CompletableFuture<MemberSession> open(HttpServletRequest request, MethodParameter parameter) {
        Map<?, ?> variables = (Map<?, ?>) request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE);
        String room = (String) Objects.requireNonNull(variables.get("room"), "The route has no {room}");
        String token = BearerTokens.token(request.getHeader(HttpHeaders.AUTHORIZATION));
        String address = TrustedProxyFilter.clientOf(request);
        return Futures.attempt(() -> rooms.enter(room, token))
                .thenApply(session -> session.from(address))
                .thenCompose(session -> parameter.hasParameterAnnotation(Departing.class)
                        ? CompletableFuture.completedFuture(session)
                        : session.requested(parameter.hasParameterAnnotation(Polling.class)));
    }
}
