/** Tools for testing behaviors, with any test framework. */
@NullMarked
package dev.vigil.testkit;

import org.jspecify.annotations.NullMarked;
