/** Each pupil's words added up over lessons and practice, and the saved totals that make that quick. */
@NullMarked
package dev.recess.classroom.progress;

import org.jspecify.annotations.NullMarked;
