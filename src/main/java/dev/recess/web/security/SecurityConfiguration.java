package dev.recess.web.security;

import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.regex.Pattern;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.annotation.web.configurers.HeadersConfigurer.FrameOptionsConfig;
import org.springframework.security.config.annotation.web.configurers.HeadersConfigurer.HstsConfig;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;

/** Response headers, and the operator's access to the actuator and {@code /api/admin}. Members' tokens are checked by their rooms. */
@Configuration(proxyBeanMethods = false)
class SecurityConfiguration {

    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
            + "img-src 'self' data: blob:; manifest-src 'self'; base-uri 'self'; form-action 'self'; "
            + "frame-ancestors 'none'; connect-src 'self'";
    private static final Pattern PART_OF_A_PAGE = Pattern.compile("text/(javascript|css)|font/");
    private static final Pattern PLAIN_HOST = Pattern.compile("[\\w.-]+");

    @Bean
    SecurityFilterChain filters(HttpSecurity http, OperatorGate operator) {
        return http.authorizeHttpRequests(requests -> requests
                        // The second dispatch of a request that has been admitted, which only writes its answer.
                        .dispatcherTypeMatchers(DispatcherType.ASYNC)
                        .permitAll()
                        .requestMatchers("/actuator/health/**")
                        .permitAll()
                        .requestMatchers("/actuator/**", "/api/admin/**")
                        .access((nobody, context) -> new AuthorizationDecision(operator.admits(context.getRequest())))
                        .anyRequest()
                        .permitAll())
                .exceptionHandling(failures -> failures.authenticationEntryPoint(operator))
                // No cookie authorises anything, so there is no request to forge.
                .csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .headers(headers -> headers.addHeaderWriter(SecurityConfiguration::writePolicies)
                        .frameOptions(FrameOptionsConfig::disable)
                        // It would bind everything else on the school's host too, so it is left to the proxy.
                        .httpStrictTransportSecurity(HstsConfig::disable))
                .build();
    }

    /** Scripts, styles and fonts follow their page's policies. Repeating these would add a tenth to its weight. */
    private static void writePolicies(HttpServletRequest request, HttpServletResponse response) {
        if (!PART_OF_A_PAGE.matcher(String.valueOf(response.getContentType())).lookingAt()) {
            response.setHeader("Content-Security-Policy", policy(request));
            response.setHeader("X-Frame-Options", "DENY");
            response.setHeader("Referrer-Policy", "no-referrer");
            response.setHeader("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
        }
    }

    /** Safari before 15.4 does not count the page's own socket as {@code 'self'}. */
    private static String policy(HttpServletRequest request) {
        String host = request.getServerName();
        return PLAIN_HOST.matcher(host).matches()
                ? POLICY + (request.isSecure() ? " wss://" : " ws://") + host + ":" + request.getServerPort()
                : POLICY;
    }
}
