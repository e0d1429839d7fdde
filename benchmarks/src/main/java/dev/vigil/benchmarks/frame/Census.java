package dev.vigil.benchmarks.frame;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Meter;
import dev.vigil.agent.Profiler;
import dev.vigil.agent.Vec;
import dev.vigil.benchmarks.frame.floor.FloorWar;
import dev.vigil.combat.Combat;
import dev.vigil.combat.CombatListener;
import dev.vigil.combat.Hit;
import dev.vigil.examples.crowd.Trooper;
import dev.vigil.movement.MoveRecord;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The work in an average update of a war, which shows whether Vigil and the floor fight one of the same size.
 *
 * @param rays those of sight
 * @param walkers pawns whose position changed
 */
record Census(double rays, double paths, double searchWork, double walkers, double hits, double deaths) {
    static Census ofVigil(int agents, long seed, int updatesBefore, int updates) {
        AiWorld world = Wars.after(0, agents, seed);
        for (int i = 0; i < updatesBefore; i++) {
            world.update(Wars.DT);
        }
        AtomicLong paths = new AtomicLong();
        AtomicLong hits = new AtomicLong();
        AtomicLong deaths = new AtomicLong();
        world.trace(record -> paths.addAndGet(record instanceof MoveRecord.Planned ? 1 : 0));
        world.system(Combat.class).listen(new CombatListener() {
            @Override
            public void hit(Hit hit) {
                hits.incrementAndGet();
            }

            @Override
            public void died(AiActor fighter, @Nullable AiActor killer) {
                deaths.incrementAndGet();
            }
        });
        Profiler profiler = Profiler.start(world, System::nanoTime);
        double walkers = countWalkers(Wars.troopersOf(world), () -> world.update(Wars.DT), updates);
        return new Census(
                mean(profiler, "rays"),
                paths.doubleValue() / updates,
                mean(profiler, "search work"),
                walkers,
                hits.doubleValue() / updates,
                deaths.doubleValue() / updates);
    }

    static Census ofFloor(int agents, long seed, int updatesBefore, int updates) {
        List<Trooper> troopers = Wars.troopers(agents, seed);
        FloorWar war = Wars.floor(troopers, seed);
        for (int i = 0; i < updatesBefore; i++) {
            war.update();
        }
        Census before = totals(war);
        double walkers = countWalkers(troopers, war::update, updates);
        Census after = totals(war);
        return new Census(
                (after.rays - before.rays) / updates,
                (after.paths - before.paths) / updates,
                (after.searchWork - before.searchWork) / updates,
                walkers,
                (after.hits - before.hits) / updates,
                (after.deaths - before.deaths) / updates);
    }

    private static Census totals(FloorWar war) {
        return new Census(
                (double) war.rays(), (double) war.paths(), (double) war.searchWork(), 0, (double) war.hits(), (double)
                        war.deaths());
    }

    static double mean(Profiler profiler, String count) {
        return profiler.counts().stream()
                .filter(meter -> meter.name().equals(count))
                .mapToDouble(Meter::mean)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the profiler has no count named '" + count + "'"));
    }

    /** Runs the updates. */
    private static double countWalkers(List<Trooper> troopers, Runnable update, int updates) {
        List<Vec> places =
                troopers.stream().map(pawn -> new Vec().set(pawn.pose.position)).toList();
        double moves = 0;
        for (int n = 0; n < updates; n++) {
            update.run();
            for (int i = 0; i < places.size(); i++) {
                Vec position = troopers.get(i).pose.position;
                moves += position.equals(places.get(i)) ? 0 : 1;
                places.get(i).set(position);
            }
        }
        return moves / updates;
    }
}
