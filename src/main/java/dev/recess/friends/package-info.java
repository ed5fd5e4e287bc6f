/** What only a room of friends does: a host who can be replaced, and tables that everyone may watch. */
@NullMarked
package dev.recess.friends;

import org.jspecify.annotations.NullMarked;
