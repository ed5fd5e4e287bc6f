/** Caches that make a mapper write the same JSON sooner. */
@NullMarked
package dev.recess.base.json;

import org.jspecify.annotations.NullMarked;
