package dev.vigil.examples.crowd;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import java.util.List;

/** Level of detail. The camera follows the first actor, and the further from it an agent is, the less often it thinks. */
final class Camera extends AiSystem {
    /** Each update looks at one agent in so many. */
    private static final int SLICES = 32;

    private static final double NEAR = 20;
    private static final double FAR = 50;

    private final Vec focus = new Vec();
    private final Vec spot = new Vec();
    private int slice;

    Camera() {
        super("camera");
    }

    @Override
    protected void sense() {
        List<AiActor> actors = world().actors();
        for (int i = slice; i < actors.size(); i += SLICES) {
            Agent<?> agent = actors.get(i).agent();
            if (agent != null) {
                double distance =
                        actors.get(i).position(spot).distanceTo(actors.get(0).position(focus));
                agent.thinkEvery(distance < NEAR ? 0 : distance < FAR ? 0.1 : 0.25);
            }
        }
        slice = (slice + 1) % SLICES;
    }

    @Override
    protected void save(SnapshotWriter out) {
        out.writeInt(slice);
    }

    @Override
    protected Runnable load(SnapshotReader in) {
        int saved = in.readInt();
        in.require(saved >= 0 && saved < SLICES, "the camera's slice");
        return () -> slice = saved;
    }
}
