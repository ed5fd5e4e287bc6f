package dev.recess.web.proxy;

import jakarta.servlet.http.HttpServletRequest;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** The address at which people reach this server. */
@Component
public final class PublicUrl {

    private final String publicUrl;

    PublicUrl(@Value("${recess.public-url:}") String publicUrl) {
        this.publicUrl = publicUrl.strip().replaceAll("/+$", "");
        if (!this.publicUrl.matches("|https?://[^/?#\\s]+[^?#\\s]*")) {
            throw new IllegalArgumentException("recess.public-url must look like https://games.example.org/recess");
        }
    }

    /** The operator's {@code recess.public-url} without a trailing slash, or empty. */
    public String configured() {
        return publicUrl;
    }

    /** Where the home page is, without a trailing slash. */
    public String base(HttpServletRequest request) {
        return publicUrl.isEmpty()
                ? ServletUriComponentsBuilder.fromContextPath(request).toUriString()
                : publicUrl;
    }
}
