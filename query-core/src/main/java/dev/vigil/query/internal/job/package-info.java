/** The queries that tasks have under way, and how they share the budget. */
@NullMarked
package dev.vigil.query.internal.job;

import org.jspecify.annotations.NullMarked;
