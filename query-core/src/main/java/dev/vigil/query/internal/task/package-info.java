/** The tasks that ask a query and write its answer to a key. */
@NullMarked
package dev.vigil.query.internal.task;

import org.jspecify.annotations.NullMarked;
