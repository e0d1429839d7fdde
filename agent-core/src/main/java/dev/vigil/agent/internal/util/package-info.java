/** Small tools that all of Vigil's modules share. */
@NullMarked
package dev.vigil.agent.internal.util;

import org.jspecify.annotations.NullMarked;
