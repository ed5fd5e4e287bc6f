/** The store for a single server: one embedded file. */
@NullMarked
package dev.recess.store.sqlite;

import org.jspecify.annotations.NullMarked;
