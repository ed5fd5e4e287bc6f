/** Health, metrics and room deletion for the operator. */
@NullMarked
package dev.recess.web.actuator;

import org.jspecify.annotations.NullMarked;
