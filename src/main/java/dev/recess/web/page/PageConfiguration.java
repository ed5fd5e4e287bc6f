package dev.recess.web.page;

import dev.recess.game.Games;
import dev.recess.web.i18n.Texts;
import dev.recess.web.proxy.Links;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.LocaleResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.i18n.AcceptHeaderLocaleResolver;
import org.springframework.web.util.WebUtils;

/** Serves the assets, picks the language, and gives every template its {@link Site}, the error page's included. */
@Configuration(proxyBeanMethods = false)
class PageConfiguration implements WebMvcConfigurer, HandlerInterceptor {

    static final CacheControl FOR_EVER =
            CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable();

    private final Assets assets;
    private final Links links;
    private final LocalAddresses addresses;
    private final Games games;
    private final ClientSettings settings;

    PageConfiguration(Assets assets, Links links, LocalAddresses addresses, Games games, ClientSettings settings) {
        this.assets = assets;
        this.links = links;
        this.addresses = addresses;
        this.games = games;
        this.settings = settings;
    }

    /** The language switch leaves a cookie; without one, the browser's setting counts. */
    @Bean
    static LocaleResolver localeResolver() {
        return new AcceptHeaderLocaleResolver() {
            @Override
            public Locale resolveLocale(HttpServletRequest request) {
                Cookie chosen = WebUtils.getCookie(request, "language");
                return Texts.language(
                        chosen != null && Texts.LANGUAGES.contains(chosen.getValue())
                                ? chosen.getValue()
                                : request.getHeader(HttpHeaders.ACCEPT_LANGUAGE));
            }
        };
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        serve(registry, "webjars/**", "classpath:META-INF/resources/webjars/");
        serve(registry, "**", "classpath:static/");
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).excludePathPatterns("/api/**");
    }

    @Override
    public void postHandle(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable ModelAndView page) {
        if (page != null) {
            page.addObject(
                    "site",
                    new Site(
                            path(request),
                            links.base(request),
                            addresses.lanFor(request),
                            games.ids(),
                            assets,
                            settings));
        }
    }

    private void serve(ResourceHandlerRegistry registry, String pattern, String location) {
        registry.addResourceHandler("/" + assets.folder() + pattern)
                .addResourceLocations(location)
                .setCacheControl(FOR_EVER)
                .setUseLastModified(false)
                // The chain is what finds a WebJar's version.
                .resourceChain(false)
                .addTransformer(new CssImportTransformer());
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
