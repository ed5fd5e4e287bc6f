/** The client's address and the server's own, as they are behind a reverse proxy. */
@NullMarked
package dev.recess.web.proxy;

import org.jspecify.annotations.NullMarked;
