/** The edge: HTTP and WebSocket. It gets services and views from the rooms, never a room's state. */
@NullMarked
package dev.recess.web;

import org.jspecify.annotations.NullMarked;
