/** The options, the saved state, the default rules, and the referee who applies a move. */
@NullMarked
package dev.recess.games.uno.rules;

import org.jspecify.annotations.NullMarked;
