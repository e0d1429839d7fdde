package dev.vigil.movement;

import dev.vigil.agent.Space;

/** Ground with nothing on it. */
record OpenGround(Space space) implements Navigator {
    @Override
    public void findPath(PathRequest request, NavPath path) {
        path.clear().add(request.from()).add(request.to()).finish(NavPath.Status.COMPLETE);
        path.addWork(1);
    }
}
