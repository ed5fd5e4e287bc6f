/**
 * How the {@code master} opponent foresees a player's next hand. {@link dev.recess.games.rps.mind.Mind} is the way in. Hands
 * are the numbers 0 to 2 here, and each beats the one before it.
 */
@NullMarked
package dev.recess.games.rps.mind;

import org.jspecify.annotations.NullMarked;
