/** The errors and warnings of a load: where they are, how they are worded, and the limits that end a load. */
@NullMarked
package dev.vigil.assets.internal.diagnostic;

import org.jspecify.annotations.NullMarked;
