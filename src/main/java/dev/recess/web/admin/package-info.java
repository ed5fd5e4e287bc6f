/** The operator's routes, under /api/admin. */
@NullMarked
package dev.recess.web.admin;

import org.jspecify.annotations.NullMarked;
