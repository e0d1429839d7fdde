package dev.vigil.examples.crowd;

import dev.vigil.agent.Faction;
import dev.vigil.agent.Pose;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Route;

/** The game's entity. Only its pose changes. */
public final class Trooper {
    public static final PoseAccess<Trooper> POSE =
            PoseAccess.of((trooper, out) -> out.set(trooper.pose), (trooper, pose) -> trooper.pose.set(pose));

    public final Pose pose = new Pose();
    final Pose camp = new Pose();
    public final Faction side;
    private final Route route;

    Trooper(Faction side, Vec camp, Route route) {
        this.side = side;
        this.route = route;
        this.camp.position.set(camp);
        pose.position.set(camp);
    }

    public Route route() {
        return route;
    }
}
