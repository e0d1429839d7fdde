/** Turns a file's bytes into values as they were written, and finds the causes of syntax errors. */
@NullMarked
package dev.vigil.assets.internal.parse;

import org.jspecify.annotations.NullMarked;
