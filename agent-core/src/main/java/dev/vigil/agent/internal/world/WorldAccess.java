package dev.vigil.agent.internal.world;

import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.internal.debug.InspectionAccess;
import dev.vigil.agent.internal.run.RunAccess;
import dev.vigil.agent.internal.snapshot.RestoreSupplies;
import dev.vigil.agent.internal.space.PawnLink;

/** All that a world needs of the public classes beyond their public faces. */
public interface WorldAccess extends RunAccess, InspectionAccess {
    PawnLink linkOf(PoseAccess<?> pose);

    RestoreSupplies suppliesOf(RestoreOptions options);
}
