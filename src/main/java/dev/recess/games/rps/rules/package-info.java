/** Hands, throws, options, and the commitment that proves that the computer chose first. */
@NullMarked
package dev.recess.games.rps.rules;

import org.jspecify.annotations.NullMarked;
