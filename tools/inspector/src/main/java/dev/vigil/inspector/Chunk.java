package dev.vigil.inspector;

import org.jspecify.annotations.Nullable;

/** A few seconds of a recording, which need no others. Chunks that show the same scenery share its block. */
record Chunk(double start, double end, @Nullable Block scenery, Block summary, Block detail) {}
