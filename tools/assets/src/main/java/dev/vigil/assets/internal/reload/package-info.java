/** What lasts from one load to the next: the agents that run a file, and the rules that worlds hold. */
@NullMarked
package dev.vigil.assets.internal.reload;

import org.jspecify.annotations.NullMarked;
