package dev.vigil.agent;

import dev.vigil.agent.internal.util.Interner;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import org.jspecify.annotations.Nullable;

/** A dotted, hierarchical name such as {@code noise.step}. Tags name events, and mark actors. */
public final class GameTag {
    private static final int MAX_LENGTH = 256;
    private static final Interner<GameTag> ALL = new Interner<>(GameTag::new);

    private final String name;
    private final @Nullable GameTag parent;

    private GameTag(String name) {
        this.name = name;
        int dot = name.lastIndexOf('.');
        this.parent = dot < 0 ? null : ALL.get(name.substring(0, dot));
    }

    /**
     * The tag of a name of at most 256 characters, with no blanks and no empty part. It is the same object for the same name,
     * also after a load. Keep it in a constant.
     */
    public static GameTag of(String name) {
        if (Require.name("a tag", name).length() > MAX_LENGTH) {
            throw new IllegalArgumentException("a tag has at most " + MAX_LENGTH + " characters, not " + name.length());
        }
        if (name.startsWith(".")
                || name.endsWith(".")
                || name.contains("..")
                || name.chars().anyMatch(c -> Character.isWhitespace(c) || Character.isISOControl(c))) {
            throw new IllegalArgumentException(
                    "'" + Text.oneLine(name) + "' is not a tag: write words joined by single dots, as in noise.step");
        }
        return ALL.get(name);
    }

    /** The tag one level below this one. */
    public GameTag child(String part) {
        return of(name + "." + part);
    }

    /** Whether this is {@code other} or lies below it: {@code noise.step} is a {@code noise}, and {@code noisy} is not. */
    public boolean is(GameTag other) {
        for (GameTag tag = this; tag != null; tag = tag.parent) {
            if (tag.isExactly(other)) {
                return true;
            }
        }
        return false;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isExactly(GameTag other) {
        return this == other;
    }

    public String name() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof GameTag tag && isExactly(tag);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
