/** Strict reading of the JSON that clients send, over REST and STOMP alike. */
@NullMarked
package dev.recess.web.json;

import org.jspecify.annotations.NullMarked;
