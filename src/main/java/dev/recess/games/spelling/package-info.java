/** Spelling: one player hears each word and builds it. */
@NullMarked
package dev.recess.games.spelling;

import org.jspecify.annotations.NullMarked;
