package dev.vigil.agent.internal.run;

import dev.vigil.agent.Behavior;
import java.util.ArrayList;
import java.util.List;

/** All that tells one top behavior from another. */
public final class BehaviorIdentity {
    /** What can be seen of a behavior in any process. */
    public record Look(String name, long structure, long settings) {}

    public final Behavior<?> behavior;
    public final Look look;
    /** The classes of its nodes and lambdas, which mean something only in this process. */
    public final List<Class<?>> code = new ArrayList<>();

    BehaviorIdentity(Behavior<?> behavior, long structure, SettingsDigest settings) {
        this.behavior = behavior;
        look = new Look(behavior.name(), structure, settings.hash);
        settings.opaque.forEach(part -> code.add(part instanceof Class<?> type ? type : part.getClass()));
    }

    /** Whether the two differ in their code alone, so that no snapshot can say which is which. */
    public boolean isTwinOf(BehaviorIdentity other) {
        return look.equals(other.look) && !code.equals(other.code);
    }
}
