/** The heap budgets for what clients make the edge hold: connections, input, output and uploads. */
@NullMarked
package dev.recess.web.memory;

import org.jspecify.annotations.NullMarked;
