package dev.recess.classroom.progress;

import dev.recess.results.History;
import dev.recess.results.PlayedGame;
import java.time.Instant;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How often a pupil has played between lessons, and when they last did. */
public record Practised(int sittings, @Nullable Instant lastAt) {

    static final Practised NEVER = new Practised(0, null);

    static Practised of(History history) {
        return new Practised(
                history.summed().played() + history.games().size(),
                history.games().stream()
                        .map(PlayedGame::at)
                        .filter(Objects::nonNull)
                        .max(Comparator.naturalOrder())
                        .map(Instant::ofEpochMilli)
                        .orElse(null));
    }

    Practised plus(Practised other) {
        boolean later = lastAt == null || (other.lastAt != null && other.lastAt.isAfter(lastAt));
        return new Practised(sittings + other.sittings, later ? other.lastAt : lastAt);
    }
}
