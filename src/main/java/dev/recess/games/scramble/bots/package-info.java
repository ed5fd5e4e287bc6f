/** The computer's guesser, which sees the tiles and never the word. */
@NullMarked
package dev.recess.games.scramble.bots;

import org.jspecify.annotations.NullMarked;
