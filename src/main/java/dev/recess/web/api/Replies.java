package dev.recess.web.api;

import dev.recess.web.i18n.Texts;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Locale;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** JSON answers. The type is set outright, so that no {@code Accept} header can turn a saved change into an error. */
public final class Replies {

    private Replies() {}

    public static <T> ResponseEntity<T> ok(T body) {
        return ResponseEntity.ok().contentType(MediaType.APPLICATION_JSON).body(body);
    }

    public static <T> ResponseEntity<T> created(T body) {
        return ResponseEntity.status(HttpStatus.CREATED)
                .contentType(MediaType.APPLICATION_JSON)
                .body(body);
    }

    public static Locale language(HttpServletRequest request) {
        return Texts.language(request.getHeader(HttpHeaders.ACCEPT_LANGUAGE));
    }
}
