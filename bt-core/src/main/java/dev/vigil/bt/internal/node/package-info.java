/** What the nodes of a tree know of one another: gates, observers and traits. */
@NullMarked
package dev.vigil.bt.internal.node;

import org.jspecify.annotations.NullMarked;
