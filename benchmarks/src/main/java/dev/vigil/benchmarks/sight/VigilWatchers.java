package dev.vigil.benchmarks.sight;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Pose;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.perception.Perception;
import dev.vigil.perception.SenseEvent;
import dev.vigil.perception.Sight;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Vigil, used for perception alone: pawns behind a pose accessor, and a listener. */
final class VigilWatchers extends Watchers {
    private static final double DT = 1.0 / 60;

    private record Pawn(Walkers walkers, int number) {
        static final PoseAccess<Pawn> POSE = PoseAccess.readOnly(Pawn::read);

        void read(Pose pose) {
            pose.at(walkers.x[number], walkers.y[number]).facing(walkers.facingX[number], walkers.facingY[number]);
        }
    }

    private final AiWorld world;
    private final Vec at = new Vec();

    VigilWatchers(Walkers walkers, @Nullable Walls walls) {
        super(walkers);
        Occlusion level = walls == null
                ? Occlusion.NONE
                : line -> walls.blocks(line.from().x, line.from().y, line.to().x, line.to().y);
        world = AiWorld.builder(Space.XY)
                .with(Perception.in(level).listen(this::changed))
                .build();
        Sight sight = Sight.range(Walkers.RANGE)
                .fovDegrees(Walkers.FOV_DEGREES)
                .forgetAfter(Walkers.FORGET_UPDATES * DT)
                .detectingEveryone();
        Faction people = Faction.of("people");
        for (int i = 0; i < walkers.count; i++) {
            world.add(i, new Pawn(walkers, i), Pawn.POSE, people).possess(sight);
        }
    }

    private void changed(SenseEvent event) {
        int observer = (int) event.agent().id();
        int target = (int) Objects.requireNonNull(event.target()).id();
        event.position(at);
        switch (event.phase()) {
            case GAINED -> gained(observer, target);
            case LOST -> lost(observer, target, at.x, at.y);
            case EXPIRED -> expired(observer, target, at.x, at.y);
            case FORGOTTEN, SUSPECTED, CLEARED -> {}
        }
    }

    @Override
    void look() {
        world.update(DT);
    }
}
