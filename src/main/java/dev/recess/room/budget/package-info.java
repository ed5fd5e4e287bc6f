/** How much heap the open rooms may take, and how many bytes the store. */
@NullMarked
package dev.recess.room.budget;

import org.jspecify.annotations.NullMarked;
