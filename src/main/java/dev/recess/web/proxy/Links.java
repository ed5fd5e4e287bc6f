package dev.recess.web.proxy;

import dev.recess.room.Role;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** The addresses that people pass on. */
@Component
public final class Links {

    private final String publicUrl;

    Links(@Value("${recess.public-url:}") String publicUrl) {
        this.publicUrl = publicUrl.strip().replaceAll("/+$", "");
        if (!this.publicUrl.matches("|https?://[^/?#\\s]+[^?#\\s]*")) {
            throw new IllegalArgumentException("recess.public-url must look like https://games.example.org/recess");
        }
    }

    /** The operator's {@code recess.public-url} without a trailing slash, or empty. */
    public String publicUrl() {
        return publicUrl;
    }

    /** Where the home page is, without a trailing slash. */
    public String base(HttpServletRequest request) {
        return publicUrl.isEmpty()
                ? ServletUriComponentsBuilder.fromContextPath(request).toUriString()
                : publicUrl;
    }

    /** A private link keeps its secret in the fragment, which a browser never sends to a server or its logs. */
    public static String keyed(String base, Role role, String key) {
        return base + (role == Role.DISPLAY ? "/projector" : "/class") + "#key=" + key;
    }

    public static String join(String base, String code) {
        return base + "/r/" + code;
    }
}
