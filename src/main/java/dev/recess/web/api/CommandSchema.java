package dev.recess.web.api;

import dev.recess.classroom.roster.RosterRequest;
import dev.recess.game.TogetherKind;
import dev.recess.room.seating.Grouping;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of all commands, for the OpenAPI description. Nothing is bound to it, because a command ignores the fields
 * of the others, and a repeated id is answered before any of them is read.
 */
@Schema(name = "Command", description = "docs/api.md and docs/class-api.md say which fields each type takes")
record CommandSchema(
        @Schema(minLength = 1, maxLength = 64, description = "The idempotency key")
        String id,

        String type,
        @Nullable String game,
        @Schema(description = "The game's own") @Nullable Map<String, Object> options,
        @Nullable Integer bots,
        @Nullable Integer size,
        @Nullable Grouping seating,
        @Nullable TournamentFields tournament,
        @Nullable TogetherKind together,
        @Nullable Integer number,
        @Nullable Integer test,
        @Nullable Boolean right,
        @Nullable Boolean resume,
        @Nullable Boolean hold,
        @Nullable Boolean held,
        @Nullable List<String> members,
        @Nullable String member,
        @Nullable String table,
        @Nullable Integer turn,
        @Nullable String name,
        @Nullable Boolean overrule,
        @Nullable String emoji,
        @Nullable Integer seconds,
        @Nullable Integer minutes,
        @Nullable Boolean typedNames,
        @Nullable Boolean reactions,
        @Nullable Boolean preReader,
        @Nullable Boolean shown,
        @Nullable String pupil,
        @Nullable String into,
        @Nullable Integer lesson,
        @Nullable String animal,
        @Nullable String list,
        @Nullable String group,
        @Nullable Boolean none,
        @Nullable List<RosterRequest.ListedPupil> students) {

    record TournamentFields(int rounds) {}
}
