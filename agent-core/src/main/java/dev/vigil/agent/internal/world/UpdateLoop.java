package dev.vigil.agent.internal.world;

import dev.vigil.agent.WorldListener;
import dev.vigil.agent.internal.board.Squads;
import dev.vigil.agent.internal.run.DeferredCommands;
import dev.vigil.agent.internal.run.Programs;
import dev.vigil.agent.internal.run.RunServices;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.util.Clock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the phases of an update in order, and tells those who follow the world. */
final class UpdateLoop {
    private final RunServices run;
    private final Clock clock;
    private final DeferredCommands commands;
    private final Programs programs;
    private final Squads squads;
    private final Systems systems;
    private final ActorTable actors;
    private final PoseTable poses;

    // Replaced and never changed, so that a listener can add or remove listeners.
    List<WorldListener> listeners = new ArrayList<>();

    UpdateLoop(RunServices run, Programs programs, Squads squads, Systems systems, ActorTable actors, PoseTable poses) {
        this.run = run;
        this.clock = run.clock();
        this.commands = run.commands();
        this.programs = programs;
        this.squads = squads;
        this.systems = systems;
        this.actors = actors;
        this.poses = poses;
    }

    /** Once the clock has advanced. */
    void update() {
        try {
            step();
        } catch (RuntimeException | Error failure) {
            try {
                tellUpdated(failure);
            } catch (RuntimeException also) {
                if (also != failure) {
                    failure.addSuppressed(also);
                }
            }
            throw failure;
        }
        tellUpdated(null);
    }

    private void tellUpdated(@Nullable Throwable failure) {
        List<WorldListener> told = listeners;
        for (int i = 0; i < told.size(); i++) {
            told.get(i).updated(failure);
        }
    }

    private void step() {
        UpdateTimer measuring = systems.timer;
        if (measuring != null) {
            measuring.begin();
        }
        run.schedule().compact();
        programs.trim();

        int agents = run.schedule().size;
        boolean shrunk = actors.takeShrinkage();
        commands.beginCallbacks();
        poses.beginUpdate();
        try {
            squads.expire(clock.now);
            run.schedule().expire(clock.now);
            commands.runPending();
            systems.runPhase(SystemHooks::sense);
            run.executor().thinkAll(agents);
            run.dispatcher().deliverInTransit();
            commands.runPending();
            systems.runPhase(SystemHooks::settle);
            systems.runPhase(SystemHooks::move);
            systems.runPhase(SystemHooks::strike);
            if (shrunk) {
                compact();
            }
        } finally {
            poses.endUpdate();
            try {
                if (measuring != null) {
                    measuring.end();
                }
            } finally {
                commands.endCallbacks();
            }
        }
    }

    private void compact() {
        systems.runPhase(SystemHooks::compact);
        run.eventPool().compact();
        run.links().compact();
        run.keys().actorRefs.compact();
        poses.compact();
    }
}
