package dev.vigil.benchmarks.hearing;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Pose;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Noise;
import dev.vigil.perception.Perception;
import dev.vigil.perception.SenseEvent;
import dev.vigil.perception.SensePhase;
import java.util.Objects;

/** Vigil, used for perception alone: pawns behind a pose accessor, and a listener. */
final class VigilListeners extends Listeners {
    private static final double DT = 1.0 / 60;
    private static final Noise SHOUT = Noise.of("shout").decibels(Town.SHOUT_DECIBELS, 1);

    private record Pawn(Town town, int number) {
        static final PoseAccess<Pawn> POSE = PoseAccess.readOnly(Pawn::read);

        void read(Pose pose) {
            pose.at(town.x[number], town.y[number]);
        }
    }

    private final Perception perception = Perception.in(Occlusion.NONE).listen(this::changed);
    private final AiWorld world = AiWorld.builder(Space.XY).with(perception).build();
    private final AiActor[] actors;
    private final Vec at = new Vec();

    VigilListeners(Town town) {
        super(town);
        Hearing hearing = Hearing.range(Town.RANGE)
                .thresholdDecibels(Town.THRESHOLD_DECIBELS)
                .forgetAfter(Town.FORGET_UPDATES * DT)
                .detectingEveryone();
        Faction people = Faction.of("people");
        actors = new AiActor[town.count];
        for (int i = 0; i < town.count; i++) {
            actors[i] = world.add(i, new Pawn(town, i), Pawn.POSE, people)
                    .possess(hearing)
                    .actor();
        }
    }

    private void changed(SenseEvent event) {
        int listener = (int) event.agent().id();
        int shouter = (int) Objects.requireNonNull(event.target()).id();
        if (event.phase() == SensePhase.GAINED) {
            heard(listener, shouter, event.strength());
        } else if (event.phase() == SensePhase.EXPIRED) {
            event.position(at);
            expired(listener, shouter, at.x, at.y);
        }
    }

    @Override
    void listen() {
        for (int shouter : town.shouters) {
            perception.emit(SHOUT, actors[shouter]);
        }
        world.update(DT);
    }
}
