package dev.recess.classroom.roster;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole class list, as a client sends it. */
public interface RosterRequest {

    @JsonProperty
    List<ListedPupil> students();

    /** One entry of the list. */
    interface ListedPupil {

        @JsonProperty
        @JsonPropertyDescription("The pupil that this is, whatever the name")
        @Nullable
        String id();

        @JsonProperty
        String first();

        @JsonProperty
        @Nullable
        String last();

        @JsonProperty
        @Nullable
        String group();

        @JsonProperty
        @JsonPropertyDescription("True if this is none of the class's pupils, whatever the name")
        @Nullable
        Boolean newPupil();
    }
}
