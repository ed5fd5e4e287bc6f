/** Finds the words and their clues in the sheets of a file, and checks a list that is being edited. */
@NullMarked
package dev.recess.lists.words;

import org.jspecify.annotations.NullMarked;
