/** Predicts a player's next hand for the master. Hands are 0 to 2 here, and each beats the one before. */
@NullMarked
package dev.recess.games.rps.bots.model;

import org.jspecify.annotations.NullMarked;
