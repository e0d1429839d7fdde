/** Environment queries: generators, tests and results. */
@NullMarked
package dev.vigil.query;

import org.jspecify.annotations.NullMarked;
