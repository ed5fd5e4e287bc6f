/** Word scramble: one player sets a secret word, and the other gets its letters shuffled. */
@NullMarked
package dev.recess.games.scramble;

import org.jspecify.annotations.NullMarked;
