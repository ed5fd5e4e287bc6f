/** The record of what each person did: written with the move, and kept game by game. */
@NullMarked
package dev.recess.results;

import org.jspecify.annotations.NullMarked;
