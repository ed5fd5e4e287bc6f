/** Bearer tokens, response headers and access to the actuator. */
@NullMarked
package dev.recess.web.security;

import org.jspecify.annotations.NullMarked;
