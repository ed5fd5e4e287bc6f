/** Joining, commands and moves, each a function from one room to the next, and what follows from them. */
@NullMarked
package dev.recess.room.command;

import org.jspecify.annotations.NullMarked;
