/** Turns a refusal into what its client is sent. */
@NullMarked
package dev.recess.web.error;

import org.jspecify.annotations.NullMarked;
