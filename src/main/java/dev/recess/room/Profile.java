package dev.recess.room;

import org.jspecify.annotations.Nullable;

/**
 * Who a member is to the others.
 *
 * @param pupil their id on the class roster, if they picked their name from it
 */
public record Profile(String name, Animal animal, @Nullable String pupil) {}
