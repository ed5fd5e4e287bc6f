package dev.recess.web.proxy;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Resolves {@link ClientAddress} and {@link BaseUrl} parameters. */
@Configuration(proxyBeanMethods = false)
class AddressResolver implements WebMvcConfigurer, HandlerMethodArgumentResolver {

    private final PublicUrl publicUrl;

    AddressResolver(PublicUrl publicUrl) {
        this.publicUrl = publicUrl;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == ClientAddress.class || parameter.getParameterType() == BaseUrl.class;
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest webRequest,
            @Nullable WebDataBinderFactory binders) {
        HttpServletRequest request = Objects.requireNonNull(webRequest.getNativeRequest(HttpServletRequest.class));
        return parameter.getParameterType() == ClientAddress.class
                ? new ClientAddress(TrustedProxyFilter.clientOf(request))
                : new BaseUrl(publicUrl.base(request));
    }
}
