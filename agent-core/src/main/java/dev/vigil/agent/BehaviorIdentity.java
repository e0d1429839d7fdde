package dev.vigil.agent;

import java.util.ArrayList;
import java.util.List;

/** All that tells one top behavior from another. */
final class BehaviorIdentity {
    /** What can be seen of a behavior in any process. */
    record Look(String name, long structure, long settings) {}

    final Behavior<?> behavior;
    final Look look;
    /** The classes of its nodes and lambdas, which mean something only in this process. */
    final List<Class<?>> code = new ArrayList<>();

    BehaviorIdentity(Behavior<?> behavior, long structure, SettingsDigest settings) {
        this.behavior = behavior;
        look = new Look(behavior.name(), structure, settings.hash);
        settings.opaque.forEach(part -> code.add(part instanceof Class<?> type ? type : part.getClass()));
    }

    /** Whether the two differ in their code alone, so that no snapshot can say which is which. */
    boolean isTwinOf(BehaviorIdentity other) {
        return look.equals(other.look) && !code.equals(other.code);
    }
}
