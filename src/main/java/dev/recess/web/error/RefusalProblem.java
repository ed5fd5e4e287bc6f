package dev.recess.web.error;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ProblemDetail;

/**
 * A refusal as an RFC 9457 problem: {@code status}, {@code detail}, and the error code and extras as extension members.
 * Spring's {@code title} would be English in every language, and its {@code instance} would repeat a join code.
 */
@JsonIgnoreProperties({"title", "instance"})
final class RefusalProblem extends ProblemDetail {

    private static final long serialVersionUID = 1;

    RefusalProblem(int status, Map<String, @Nullable Object> members) {
        super(status);
        members.forEach((name, value) -> {
            if (name.equals("detail")) {
                setDetail((String) value);
            } else {
                setProperty(name, value);
            }
        });
    }
}
