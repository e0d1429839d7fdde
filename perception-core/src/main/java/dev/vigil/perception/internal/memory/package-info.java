/** The tables of what each agent remembers, and of who remembers each actor. */
@NullMarked
package dev.vigil.perception.internal.memory;

import org.jspecify.annotations.NullMarked;
