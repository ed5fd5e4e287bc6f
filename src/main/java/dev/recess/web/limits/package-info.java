/** The configured limits, and the rate limiters that REST and STOMP share. */
@NullMarked
package dev.recess.web.limits;

import org.jspecify.annotations.NullMarked;
