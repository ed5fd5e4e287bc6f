package dev.recess.web.page;

import java.time.Duration;
import java.util.List;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.CacheControl;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.ResourceChainRegistration;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Sets Spring MVC up for the pages and their assets. */
@Configuration(proxyBeanMethods = false)
class PageConfiguration implements WebMvcConfigurer {

    static final CacheControl FOR_EVER =
            CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable();

    private final Assets assets;
    private final SiteResolver sites;

    PageConfiguration(Assets assets, SiteResolver sites) {
        this.assets = assets;
        this.sites = sites;
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        // A library is sent as it is, with its licence notice.
        serve(registry, "webjars/**", "classpath:META-INF/resources/webjars/");
        serve(registry, "**", "classpath:static/")
                .addTransformer(new CssImportTransformer())
                .addTransformer(new JsDocTransformer());
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(sites).excludePathPatterns("/api/**");
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(sites);
    }

    private ResourceChainRegistration serve(ResourceHandlerRegistry registry, String pattern, String location) {
        return registry.addResourceHandler("/" + assets.folder() + pattern)
                .addResourceLocations(location)
                .setCacheControl(FOR_EVER)
                .setUseLastModified(false)
                // The chain is what finds a WebJar's version.
                .resourceChain(false);
    }
}
