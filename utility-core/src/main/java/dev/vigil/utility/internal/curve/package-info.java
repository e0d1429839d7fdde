/** The stock response curves, and the arithmetic that gives them the same bits on every JVM. */
@NullMarked
package dev.vigil.utility.internal.curve;

import org.jspecify.annotations.NullMarked;
