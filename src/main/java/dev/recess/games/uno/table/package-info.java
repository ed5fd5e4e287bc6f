/** Cards, moves, the table that they change, and the interface that a rule implements. */
@NullMarked
package dev.recess.games.uno.table;

import org.jspecify.annotations.NullMarked;
