package dev.vigil.examples.stealth;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.examples.stage.Role;
import dev.vigil.examples.stage.Scene;
import dev.vigil.movement.GridMap;
import dev.vigil.perception.Concealment;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Memory;
import dev.vigil.perception.NoiseMissed;
import dev.vigil.perception.Perception;
import dev.vigil.perception.SenseChanged;
import dev.vigil.perception.SensePhase;
import dev.vigil.perception.Stimulus;
import dev.vigil.statetree.TransitionTaken;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One minute of the scene, with the facts of the world at each thing that happened in it. */
final class Take {
    /**
     * @param what a state, or a sense and a phase such as {@code sight gained}, or {@code heard stone}, or {@code strike}
     * @param distance from the intruder
     */
    record Moment(
            String who,
            String what,
            double time,
            Vec at,
            Vec facing,
            double distance,
            boolean inGrass,
            boolean aloft) {}

    final List<Moment> moments = new ArrayList<>();
    /** The times at which the intruder went up or down the ladder. */
    final List<Double> climbs = new ArrayList<>();
    /** Where each of those that waited at the ladder was, in each update of its wait. */
    final Map<String, List<Vec>> waits = new HashMap<>();
    /** The most awareness that guard 1 had in each whole second. */
    final double[] awareness = new double[61];

    final Game game;
    final double dt;

    private final Map<AiActor, String> states = new HashMap<>();

    Take(GridMap map, int agents, long seed, int hz) {
        Scene scene = new StealthExample().stage(map, agents, seed);
        AiWorld world = scene.world();
        game = world.system(Game.class);
        dt = 1.0 / hz;
        List<AiActor> cast = scene.cast().stream().limit(4).map(Role::actor).toList();
        world.trace(record -> {
            if (cast.contains(record.actor())) {
                note(record);
            }
        });
        Memory lead = Memory.of(cast.get(0).agent());
        for (int update = 0; update < 60 * hz; update++) {
            world.update(dt);
            if (game.isUpTheLadder() == (climbs.size() % 2 == 0)) {
                climbs.add(world.time());
            }
            awareness[(int) world.time()] = Math.max(awareness[(int) world.time()], lead.awareness());
            for (AiActor actor : cast) {
                if ("wait".equals(states.get(actor))) {
                    waits.computeIfAbsent(actor.name(), name -> new ArrayList<>())
                            .add(actor.position(new Vec()));
                }
            }
        }
    }

    static Take atHome(int agents, long seed, int hz) {
        return new Take(new StealthExample().map(agents), agents, seed, hz);
    }

    private void note(TraceRecord record) {
        if (record instanceof TransitionTaken transition) {
            String state = transition.to().get(transition.to().size() - 1);
            states.put(record.actor(), state);
            add(record, state);
        } else if (record instanceof NoiseMissed missed) {
            add(record, "missed " + missed.noise());
        } else if (record instanceof SenseChanged change && change.sense().equals(Hearing.SENSE)) {
            if (change.phase() == SensePhase.GAINED) {
                Stimulus noise = new Stimulus();
                Memory.of(record.actor().agent()).lastHeard(noise);
                add(record, "heard " + noise.tag());
            }
        } else if (record instanceof SenseChanged change && change.phase() != SensePhase.FORGOTTEN) {
            add(record, change.sense() + " " + change.phase().name().toLowerCase(Locale.ROOT));
        } else if (record instanceof TraceRecord.Entered entered) {
            String task = entered.path().substring(entered.path().lastIndexOf('/') + 1);
            if (task.equals("strike") || task.equals("look around")) {
                add(record, task);
            }
        }
    }

    private void add(TraceRecord record, String what) {
        AiActor actor = record.actor();
        AiActor intruder = game.intruder();
        moments.add(new Moment(
                actor.name(),
                what,
                record.time(),
                actor.position(new Vec()),
                actor.facing(new Vec()),
                actor.distanceTo(intruder),
                actor.world().system(Perception.class).isConcealed(intruder, Concealment.COVER),
                game.isUpTheLadder()));
    }

    /** Both are regular expressions. */
    List<Moment> all(String who, String what) {
        return moments.stream()
                .filter(moment -> moment.who.matches(who) && moment.what.matches(what))
                .toList();
    }

    /** The first at or after a time. */
    Moment next(String who, String what, double from) {
        return all(who, what).stream()
                .filter(moment -> moment.time >= from)
                .findFirst()
                .orElseThrow(() -> new AssertionError(who + " never gets to " + what + " after " + from + " s"));
    }

    /** What one actor's moments of some kinds were, from one time up to and including another. */
    List<String> between(String who, String what, double from, double to) {
        return all(who, what).stream()
                .filter(moment -> moment.time >= from && moment.time <= to)
                .map(Moment::what)
                .toList();
    }
}
