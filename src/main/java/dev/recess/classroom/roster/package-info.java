/** Saving a class list: who each entry is, and what each pupil is called. */
@NullMarked
package dev.recess.classroom.roster;

import org.jspecify.annotations.NullMarked;
