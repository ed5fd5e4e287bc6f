/** Rock, paper, scissors: a match against the computer or another person. */
@NullMarked
package dev.recess.games.rps;

import org.jspecify.annotations.NullMarked;
