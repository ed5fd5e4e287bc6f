/** Turns a request into a controller's arguments: the member's session, typed bodies and uploads. */
@NullMarked
package dev.recess.web.api.request;

import org.jspecify.annotations.NullMarked;
