/** A class as one file, which moves it from one server to another. */
@NullMarked
package dev.recess.transfer;

import org.jspecify.annotations.NullMarked;
