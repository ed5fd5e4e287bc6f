/** Turns an uploaded file or pasted text into sheets: its format, its encoding and its separators. */
@NullMarked
package dev.recess.lists.file;

import org.jspecify.annotations.NullMarked;
