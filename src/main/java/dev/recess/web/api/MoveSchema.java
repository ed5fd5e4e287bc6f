package dev.recess.web.api;

import io.swagger.v3.oas.annotations.media.Schema;

/** What every move has, for the OpenAPI description. Nothing is bound to it, because the game defines the rest. */
@Schema(
        name = "Move",
        description = "One of the table view's moves, with id and turn added",
        additionalProperties = Schema.AdditionalPropertiesValue.TRUE)
record MoveSchema(
        @Schema(minLength = 1, maxLength = 64, description = "The idempotency key")
        String id,

        @Schema(description = "The table view's") int turn,
        String type) {}
