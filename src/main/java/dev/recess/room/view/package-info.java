/** What each viewer is sent. */
@NullMarked
package dev.recess.room.view;

import org.jspecify.annotations.NullMarked;
