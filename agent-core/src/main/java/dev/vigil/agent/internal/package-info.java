/** What Vigil's own modules share. Not API: anything here may change in any release. */
@NullMarked
package dev.vigil.agent.internal;

import org.jspecify.annotations.NullMarked;
