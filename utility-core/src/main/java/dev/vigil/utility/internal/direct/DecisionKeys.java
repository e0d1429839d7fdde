package dev.vigil.utility.internal.direct;

import dev.vigil.agent.BoolKey;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.utility.internal.model.ActionOption;
import java.util.Arrays;

/** The keys in which a brain that is called from plain code keeps an agent's state, so that snapshots hold it. */
public final class DecisionKeys {
    final ObjectKey<String> choice;
    final BoolKey running;
    /** Counts starts, so that random numbers move on in a game whose clock stands still between turns. */
    final IntKey starts;

    // These hold a time, and expire at it.
    final DoubleKey stay;
    final DoubleKey[] cooling;

    final long salt;

    public DecisionKeys(String brain, ActionOption<?>[] options) {
        choice = Key.string(brain + " choice");
        running = Key.bool(brain + " is acting");
        starts = Key.integer(brain + " starts");
        stay = Key.number(brain + " stays until");
        cooling = new DoubleKey[options.length];
        Arrays.setAll(cooling, i -> Key.number(brain + " cools " + options[i].action.name() + " until"));
        salt = Hashing.fold(0, brain);
    }
}
