/** What every other package builds on: refusals, checked fields, queues, clocks and hashing. */
@NullMarked
package dev.recess.base;

import org.jspecify.annotations.NullMarked;
