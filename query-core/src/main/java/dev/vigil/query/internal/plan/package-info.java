/** A query as it is built: its stages, their rules, and the limits on them. All of it is immutable. */
@NullMarked
package dev.vigil.query.internal.plan;

import org.jspecify.annotations.NullMarked;
