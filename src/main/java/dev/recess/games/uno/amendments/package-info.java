/** The official rules and the house rules, each a decorator of the rulebook. */
@NullMarked
package dev.recess.games.uno.amendments;

import org.jspecify.annotations.NullMarked;
