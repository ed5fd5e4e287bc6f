package dev.recess.web.api.request;

import dev.recess.lists.sheet.ListLimits;
import dev.recess.web.json.JsonBodies;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.core.ResolvableType;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

/** Resolves an {@link Upload} parameter. */
@Component
final class UploadResolver implements HandlerMethodArgumentResolver {

    private final UploadExecutor executor;
    private final JsonBodies bodies;

    UploadResolver(UploadExecutor executor, JsonBodies bodies) {
        this.executor = executor;
        this.bodies = bodies;
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == Upload.class;
    }

    @Override
    public Upload<Object> resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest webRequest,
            @Nullable WebDataBinderFactory binders) {
        HttpServletRequest request = Objects.requireNonNull(webRequest.getNativeRequest(HttpServletRequest.class));
        Class<?> type =
                ResolvableType.forMethodParameter(parameter).getGeneric().toClass();
        return new Upload<>() {
            @Override
            public <R, S> CompletableFuture<S> readAndSave(
                    Function<Object, R> reader, Function<R, CompletableFuture<S>> saver) {
                ListLimits.requireBytes(request.getContentLengthLong());
                return executor.read(request, ListLimits.BYTES, body -> reader.apply(decode(type, body)), saver);
            }
        };
    }

    private Object decode(Class<?> type, byte[] body) {
        return type == byte[].class ? body : bodies.parse(body).as(type);
    }
}
