/**
 * UNO. {@link dev.recess.games.uno.Uno} is the way in. A move thaws the saved {@code UnoState} into a {@code MutableTable}, lets the
 * {@code Rulebook} move the cards on it, and freezes it again; a bot plays imagined rounds by the same rulebook.
 */
@NullMarked
package dev.recess.games.uno;

import org.jspecify.annotations.NullMarked;
