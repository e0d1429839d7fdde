/** The command line, and the files that it reads and writes. */
@NullMarked
package dev.vigil.examples.cli;

import org.jspecify.annotations.NullMarked;
