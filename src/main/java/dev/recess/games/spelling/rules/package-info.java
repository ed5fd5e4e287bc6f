/** The saved sitting, the choice of its words, and the help after a miss. */
@NullMarked
package dev.recess.games.spelling.rules;

import org.jspecify.annotations.NullMarked;
