/** Finds the pupils' names in the sheets of a file. */
@NullMarked
package dev.recess.lists.roster;

import org.jspecify.annotations.NullMarked;
