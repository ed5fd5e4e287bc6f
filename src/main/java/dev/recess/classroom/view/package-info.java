/** What pupils, the teacher and the projector are sent. */
@NullMarked
package dev.recess.classroom.view;

import org.jspecify.annotations.NullMarked;
