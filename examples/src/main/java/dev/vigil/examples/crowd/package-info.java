/** Four factions at war, at any size: every system on, with level of detail and caps on rays and paths. */
@NullMarked
package dev.vigil.examples.crowd;

import org.jspecify.annotations.NullMarked;
