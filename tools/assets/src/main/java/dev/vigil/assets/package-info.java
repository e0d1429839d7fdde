/**
 * Behavior files. A {@link dev.vigil.assets.Registry} holds the words that files may use, and a {@link
 * dev.vigil.assets.BehaviorLoader} turns a file into the behavior and traits that the Java API would have built.
 */
@NullMarked
package dev.vigil.assets;

import org.jspecify.annotations.NullMarked;
