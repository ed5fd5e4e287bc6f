/** The record of what each pupil did, and the teacher's corrections to it. */
@NullMarked
package dev.recess.classroom.record;

import org.jspecify.annotations.NullMarked;
