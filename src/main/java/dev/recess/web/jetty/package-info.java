/** The changes to Jetty that keep slow clients off the shared threads. */
@NullMarked
package dev.recess.web.jetty;

import org.jspecify.annotations.NullMarked;
