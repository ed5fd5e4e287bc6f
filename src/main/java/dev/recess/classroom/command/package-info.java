/** The teacher's commands, and the rules that make a room a class. */
@NullMarked
package dev.recess.classroom.command;

import org.jspecify.annotations.NullMarked;
