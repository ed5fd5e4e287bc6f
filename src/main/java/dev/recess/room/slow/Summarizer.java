package dev.recess.room.slow;

import dev.recess.room.ColdKind;
import java.util.function.Function;

/** Reduces each cold record of a kind to the little that a listing needs. Make it a constant: it is a cache key. */
public record Summarizer<T, S>(ColdKind<T> kind, Function<T, S> summarize) {}
