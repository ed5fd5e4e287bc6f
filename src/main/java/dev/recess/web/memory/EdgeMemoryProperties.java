package dev.recess.web.memory;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.unit.DataSize;

/** The sizes of the {@link Budgets}. One that is not set follows the heap. */
@ConfigurationProperties("recess.memory")
record EdgeMemoryProperties(
        @Nullable DataSize connections,
        @Nullable DataSize unfinishedInput,
        @Nullable DataSize waitingRequests,
        @Nullable DataSize unsentOutput,
        @Nullable DataSize uploads,
        @Nullable DataSize rateLimits) {}
