/** The window: it draws a game, and turns keys and the mouse into its controls. */
@NullMarked
package dev.vigil.play.view;

import org.jspecify.annotations.NullMarked;
