/** The state of a duel, the rules of setting and guessing, and the choice of its words. */
@NullMarked
package dev.recess.games.scramble.rules;

import org.jspecify.annotations.NullMarked;
