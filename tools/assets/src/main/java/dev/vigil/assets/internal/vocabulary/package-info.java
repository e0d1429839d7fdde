/** The stock words of the format, with a class for each part of the library. */
@NullMarked
package dev.vigil.assets.internal.vocabulary;

import org.jspecify.annotations.NullMarked;
