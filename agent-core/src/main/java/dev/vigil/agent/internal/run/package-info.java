/** Lays behaviors out, runs them for each agent, and delivers what their tasks wait for. */
@NullMarked
package dev.vigil.agent.internal.run;

import org.jspecify.annotations.NullMarked;
