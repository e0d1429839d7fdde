package dev.vigil.perception;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.Require;

/** Gives an agent a sense of the game's own, which the game feeds with {@link Perception#report}. */
public final class CustomSense extends SenseTrait<CustomSense> {
    private CustomSense(Sense sense, Basics basics) {
        super(sense, basics);
    }

    /** Settings for a sense made by {@link Sense#continuous} or {@link Sense#instant}. */
    public static CustomSense of(Sense sense) {
        return new CustomSense(requireCustom(sense), Basics.DEFAULT);
    }

    static Sense requireCustom(Sense sense) {
        if (Sense.isBuiltIn(Require.notNull("sense", sense).name())) {
            throw new IllegalArgumentException(
                    sense + " is built in: make a sense of your own with Sense.continuous or Sense.instant");
        }
        return sense;
    }

    @Override
    CustomSense with(Basics changed) {
        return new CustomSense(sense, changed);
    }

    @Override
    void saveOwn(SnapshotWriter out) {
        out.writeBoolean(sense.isContinuous());
    }

    static CustomSense loadOwn(String name, SnapshotReader in) {
        return of(in.readBoolean() ? Sense.continuous(name) : Sense.instant(name));
    }
}
