package dev.recess.web.error;

import dev.recess.base.Refusal;
import dev.recess.web.i18n.Texts;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ProblemDetail;
import org.springframework.stereotype.Component;

/** Translates a refusal for its client, and counts it in the metrics. */
@Component
public final class Refusals {

    private final Texts texts;
    private final MeterRegistry meters;

    Refusals(Texts texts, MeterRegistry meters) {
        this.texts = texts;
        this.meters = meters;
    }

    /** For HTTP. The status is usually the one that {@link ErrorStatus} gives. */
    public ProblemDetail problem(int status, Refusal refusal, Locale language) {
        return new RefusalProblem(status, describe(refusal, language));
    }

    /** The fields that both interfaces send, in a map that the caller may add to. */
    public Map<String, @Nullable Object> describe(Refusal refusal, Locale language) {
        meters.counter("recess.refusals", "code", refusal.code().id()).increment();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("code", refusal.code().id());
        fields.put("detail", texts.say(language, refusal));
        fields.putAll(refusal.extras());
        return fields;
    }
}
