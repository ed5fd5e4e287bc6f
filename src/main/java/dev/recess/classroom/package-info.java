/** The model of a class: its lesson, roster and reports. The packages below mirror those of {@code room}. */
@NullMarked
package dev.recess.classroom;

import org.jspecify.annotations.NullMarked;
