/** Hearing: who is in earshot of each noise, and how loud it arrives. */
@NullMarked
package dev.vigil.perception.internal.hearing;

import org.jspecify.annotations.NullMarked;
