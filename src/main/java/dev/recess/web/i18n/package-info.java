/** The texts for people in each language, and the choice of a language. */
@NullMarked
package dev.recess.web.i18n;

import org.jspecify.annotations.NullMarked;
