/** The games, with nothing of libGDX in them. Start with {@link dev.vigil.play.game.Sitting}. */
@NullMarked
package dev.vigil.play.game;

import org.jspecify.annotations.NullMarked;
