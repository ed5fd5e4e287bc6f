/** Tournaments: a set number of rounds with new opponents, in any kind of room. */
@NullMarked
package dev.recess.room.tournament;

import org.jspecify.annotations.NullMarked;
