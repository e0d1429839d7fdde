package dev.vigil.movement;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;

/** Ground with no walls. A path keeps the height of its start. It has no state, so worlds can share it. */
record OpenGround(Space space) implements Navigator {
    @Override
    public void findPath(PathRequest request, NavPath path) {
        Vec from = request.from();
        Vec to = request.to();
        path.clear().add(from).addWork(1);
        if (request.areaCount() > 0 && request.scratchDetour().plan(space, path)) {
            return;
        }
        path.add(to.x, space == Space.Y_UP ? from.y : to.y, space == Space.Y_UP ? to.z : from.z);
        path.finish(PathStatus.COMPLETE);
    }
}
