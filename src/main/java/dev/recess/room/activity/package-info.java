/** How a room deals: the policy's interface, and the activities that need no class. */
@NullMarked
package dev.recess.room.activity;

import org.jspecify.annotations.NullMarked;
