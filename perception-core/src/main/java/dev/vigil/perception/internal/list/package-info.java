/** Lists of ints that allocate nothing once they have grown. */
@NullMarked
package dev.vigil.perception.internal.list;

import org.jspecify.annotations.NullMarked;
