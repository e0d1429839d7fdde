package dev.vigil.agent;

import org.jspecify.annotations.Nullable;

/** Where one world's boards keep the key of a given name. */
final class Column {
    final String name;
    final Key.Kind kind;
    final int index;
    /** The value's place among a board's words, or among its references. */
    final int offset;
    /** The word that holds the bit which says whether the key is set. */
    final int flagWord;

    final long flag;
    /** A bool or an int takes half of its word, which starts at this bit. */
    final int shift;

    final boolean narrow;
    /** The bits of its word that a number or bool takes. */
    final long mask;

    /** Null while the name is known only from a snapshot. */
    @Nullable
    Key key;

    boolean shared;

    Column(String name, Key.Kind kind, int index, int offset, int shift, int flagWord) {
        this.shift = shift;
        this.narrow = kind.isNarrow();
        this.mask = narrow ? 0xFFFF_FFFFL << shift : -1L;
        this.name = name;
        this.kind = kind;
        this.index = index;
        this.offset = offset;
        this.flagWord = flagWord;
        this.flag = 1L << index;
    }

    /** What the word of a number or bool stands for. */
    double numberOf(long word) {
        return narrow ? (double) word : Double.longBitsToDouble(word);
    }
}
