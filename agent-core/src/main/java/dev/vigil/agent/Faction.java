package dev.vigil.agent;

import dev.vigil.agent.internal.util.Interner;
import dev.vigil.agent.internal.util.Require;

/** A side. It is only a name, so one constant serves every world; attitudes are set on the world. */
public final class Faction {
    private static final Interner<Faction> ALL = new Interner<>(Faction::new);

    private final String name;

    private Faction(String name) {
        this.name = name;
    }

    /** The same object for the same name, also after a load. */
    public static Faction of(String name) {
        return ALL.get(Require.name("a faction's name", name));
    }

    public String name() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Faction faction && name.equals(faction.name);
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
