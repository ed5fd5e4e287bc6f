package dev.recess.web.openapi;

import dev.recess.base.ErrorCode;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The members of a refusal's {@code ProblemDetail}, which keeps all but two of them in a map. */
@Schema(name = "Refusal", description = "An RFC 9457 problem")
record RefusalSchema(
        ErrorCode code,

        @Schema(description = "For people, in the language of Accept-Language")
        String detail,

        int status,

        @Schema(description = "With name-taken: a free name") @Nullable
        String suggestion,

        @Schema(description = "With rate-limited, in seconds") @Nullable
        Integer retryAfter,

        @Schema(
                description = "Tells refusals with the same error code apart",
                allowableValues = {
                    "removed",
                    "lesson-over",
                    "damaged",
                    "newer-version",
                    "storage-full",
                    "storage-allowance"
                })
        @Nullable
        String reason,

        @Schema(description = "With unauthenticated in a class: the number of the lesson that is open") @Nullable
        Integer lesson,

        @Schema(description = "With invalid-word: the dictionary lacks it, and it may be sent again without warn")
        @Nullable
        Boolean unknown,

        @Schema(description = "With no-such-room for a code that is a seat code: the code of its room") @Nullable
        String seatIn,

        @Schema(description = "For the host of a damaged room: its id") @Nullable
        String deletable) {}
