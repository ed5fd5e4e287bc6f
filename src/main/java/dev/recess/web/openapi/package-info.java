/** The OpenAPI description, which springdoc generates from the controllers. */
@NullMarked
package dev.recess.web.openapi;

import org.jspecify.annotations.NullMarked;
