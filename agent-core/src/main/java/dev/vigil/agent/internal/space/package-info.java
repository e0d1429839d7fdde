/** Where actors are, how large and on whose side, and who is near whom. */
@NullMarked
package dev.vigil.agent.internal.space;

import org.jspecify.annotations.NullMarked;
