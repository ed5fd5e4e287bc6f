/** The computer's opponents, which are given past throws and never the player's hidden hand. */
@NullMarked
package dev.recess.games.rps.bots;

import org.jspecify.annotations.NullMarked;
