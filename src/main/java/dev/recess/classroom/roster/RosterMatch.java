package dev.recess.classroom.roster;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.recess.base.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who one entry of a class list is. */
public record RosterMatch(
        Verdict verdict,

        @JsonPropertyDescription("The pupil, if the verdict is same or likely") @Nullable
        String pupil,

        @JsonPropertyDescription("Whom it may be, if the verdict is unsure")
        List<String> candidates) {

    public enum Verdict implements Named {
        SAME,
        /** The only one who fits the label of a pupil whose full name was never given. */
        LIKELY,
        UNSURE,
        NEW
    }
}
