/** A sentry that fights, investigates and patrols. Start with {@link dev.vigil.examples.sentry.SentryAi}. */
@NullMarked
package dev.vigil.examples.sentry;

import org.jspecify.annotations.NullMarked;
