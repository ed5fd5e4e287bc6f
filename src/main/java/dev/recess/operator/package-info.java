/** What the operator can see and do: the list of rooms, and a class's link and pupils. */
@NullMarked
package dev.recess.operator;

import org.jspecify.annotations.NullMarked;
