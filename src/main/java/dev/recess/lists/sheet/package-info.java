/** The rows and cells of a teacher's file, and the questions and omissions noted while it is read. */
@NullMarked
package dev.recess.lists.sheet;

import org.jspecify.annotations.NullMarked;
