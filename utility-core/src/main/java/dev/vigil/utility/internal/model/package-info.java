/** A brain as it is built: its actions, their terms, and tables of bounds on their scores. All of it is immutable. */
@NullMarked
package dev.vigil.utility.internal.model;

import org.jspecify.annotations.NullMarked;
