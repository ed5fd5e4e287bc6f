/** The three levels of computer player, which see only what their seat may know. */
@NullMarked
package dev.recess.games.uno.bots;

import org.jspecify.annotations.NullMarked;
