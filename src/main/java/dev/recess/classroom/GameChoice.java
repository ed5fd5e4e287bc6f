package dev.recess.classroom;

import dev.recess.room.Plan;
import dev.recess.room.seating.Grouping;

/** All that the teacher chooses in the game picker, but for who plays. */
public record GameChoice(Plan plan, Grouping seating) {}
