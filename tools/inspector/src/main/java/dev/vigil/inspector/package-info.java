/** Records what agents do and why, and shows it as a page. */
@NullMarked
package dev.vigil.inspector;

import org.jspecify.annotations.NullMarked;
