package dev.recess.web.page;

import dev.recess.game.Games;
import dev.recess.web.proxy.PublicUrl;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.ModelAndView;

/** Gives a request's {@link Site} to every template, the error page's included, and to a controller that asks for it. */
@Component
final class SiteResolver implements HandlerInterceptor, HandlerMethodArgumentResolver {

    private final Assets assets;
    private final PublicUrl publicUrl;
    private final LocalAddresses addresses;
    private final Games games;
    private final ClientSettings settings;

    SiteResolver(Assets assets, PublicUrl publicUrl, LocalAddresses addresses, Games games, ClientSettings settings) {
        this.assets = assets;
        this.publicUrl = publicUrl;
        this.addresses = addresses;
        this.games = games;
        this.settings = settings;
    }

    @Override
    public void postHandle(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable ModelAndView page) {
        if (page != null) {
            page.addObject("site", site(request));
        }
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == Site.class;
    }

    @Override
    public Site resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        return site(Objects.requireNonNull(request.getNativeRequest(HttpServletRequest.class)));
    }

    private Site site(HttpServletRequest request) {
        return new Site(
                path(request), publicUrl.base(request), addresses.lanFor(request), games.ids(), assets, settings);
    }

    /** The path that the browser asked for, below the home page. */
    private static String path(HttpServletRequest request) {
        String path = request.getAttribute(RequestDispatcher.ERROR_REQUEST_URI) instanceof String failed
                ? failed
                : request.getRequestURI();
        String prefix = request.getContextPath();
        return path.startsWith(prefix) ? path.substring(prefix.length()) : path;
    }
}
