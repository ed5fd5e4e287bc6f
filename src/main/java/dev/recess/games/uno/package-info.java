/** UNO as a {@link dev.recess.game.Game}, and its view. The bots play by the same rules as people. */
@NullMarked
package dev.recess.games.uno;

import org.jspecify.annotations.NullMarked;
