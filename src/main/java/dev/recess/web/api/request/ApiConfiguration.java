package dev.recess.web.api.request;

import dev.recess.web.ApiPath;
import dev.recess.web.json.JsonBodies;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.validation.Validator;
import org.springframework.web.accept.ContentNegotiationStrategy;
import org.springframework.web.accept.HeaderContentNegotiationStrategy;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Sets Spring MVC up for the REST controllers. */
@Configuration(proxyBeanMethods = false)
class ApiConfiguration implements WebMvcConfigurer {

    private static final List<MediaType> JSON_FIRST = List.of(MediaType.APPLICATION_JSON, MediaType.ALL);

    private final MemberSessionResolver sessions;
    private final UploadResolver uploads;
    private final JsonBodies bodies;

    ApiConfiguration(MemberSessionResolver sessions, UploadResolver uploads, JsonBodies bodies) {
        this.sessions = sessions;
        this.uploads = uploads;
        this.bodies = bodies;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(sessions);
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.addAll(List.of(sessions, uploads));
    }

    @Override
    public void configureMessageConverters(HttpMessageConverters.ServerBuilder converters) {
        converters.addCustomConverter(new StrictJsonConverter(bodies));
    }

    /** Fields are checked as they are read. Spring would otherwise start the Bean Validation that springdoc brings. */
    @Override
    public Validator getValidator() {
        return Validator.forInstanceOf(Object.class, (body, errors) -> {});
    }

    /** The API ignores {@code Accept}: a 406 would come after the change had been saved. */
    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
        ContentNegotiationStrategy byHeader = new HeaderContentNegotiationStrategy();
        negotiation.strategies(List.of(
                request -> ApiPath.matches(Objects.requireNonNull(request.getNativeRequest(HttpServletRequest.class)))
                        ? JSON_FIRST
                        : byHeader.resolveMediaTypes(request)));
    }
}
