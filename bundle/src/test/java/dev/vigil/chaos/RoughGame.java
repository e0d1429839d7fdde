package dev.vigil.chaos;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiRandom;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.RestoreReport;
import dev.vigil.agent.Vec;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The game loop of the chaos test. Each frame disturbs the world, updates it, and checks the rules. */
final class RoughGame {
    private static final double[] WILD_STEPS = {0, 1e-12, 1e-6, 0.004, 0.25, 0.25, 1, 7, 3600};
    private static final double[] BAD_STEPS = {-1, Double.NaN, Double.POSITIVE_INFINITY, 1e12};
    private static final int REPLAYED_FRAMES = 12;

    final Tally tally = new Tally();
    final AiWorld world;

    private final long seed;
    private final Referee referee = new Referee();
    private final Runs runs = new Runs(referee);
    private final Dice dice;
    private final Gremlin gremlin;
    private final Repertoire repertoire;
    private final Stage stage;
    private final Casting casting;
    private final Meddler meddler;
    private final Holdings holdings;
    private Checkpoint checkpoint;
    private int frame;

    RoughGame(long seed) {
        this.seed = seed;
        dice = new Dice(seed);
        gremlin = new Gremlin(new AiRandom(dice.random.nextLong()), tally, this::meddleInCallback);
        repertoire = new Repertoire(gremlin, runs);
        stage = new Stage(seed, gremlin, referee, tally);
        world = stage.world;
        casting = new Casting(stage, repertoire, gremlin, dice);
        meddler = new Meddler(stage, repertoire, casting, dice, tally);
        holdings = new Holdings(stage, referee, tally);
        checkpoint = new Checkpoint(stage, repertoire, runs);
    }

    /** A world keeps a fixed number of behaviors that nobody runs. Filling those places later would look like growth. */
    void useUpSpareBehaviors() {
        gremlin.quietly(() -> {
            for (int i = 0; i < 64; i++) {
                Behavior<Object> stock = dice.pick(repertoire.all);
                casting.tryOut(Behaviors.named(stock.name(), stock));
            }
            return null;
        });
    }

    void play(int frames, boolean withRestores) {
        for (int end = frame + frames; frame < end; frame++) {
            try {
                gremlin.armAtRandom();
                step();
                referee.call(() -> interlude(withRestores));
                referee.call(this::checkRules);
            } catch (AssertionError foul) {
                throw new AssertionError("seed " + seed + ", frame " + frame + ": " + foul.getMessage(), foul);
            }
        }
    }

    long hash() {
        return gremlin.quietly(world::hash);
    }

    /** Removes everyone, and returns the number of leases and world-wide tokens that are out all the same. */
    int end() {
        return gremlin.quietly(() -> {
            List.copyOf(world.actors()).forEach(AiActor::remove);
            world.update(1);
            referee.call(this::checkRules);
            return world.leaseCount() + stage.tokens.inUse(Arsenal.RANGED, null);
        });
    }

    private void meddleInCallback(AiActor subject) {
        meddler.inCallback(subject);
    }

    private void step() {
        referee.call(meddler::betweenUpdates);
        double dt = dice.oneIn(40) ? WILD_STEPS[dice.below(WILD_STEPS.length)] : 0.05;
        tally.add(dt == 0 ? "no step" : dt < 0.05 ? "tiny step" : dt > 0.05 ? "long step" : "plain step");
        referee.call(() -> world.update(dt));
        for (AiActor actor : world.actors()) {
            if (actor.pawn() instanceof Pawn.Cart cart && cart.pose.position.isFinite()) {
                Vec from = cart.pose.position;
                stage.level.moveAlong(from, new Vec().set(from).addScaled(cart.velocity, Math.min(dt, 1)), 0, from);
            }
        }
    }

    private void interlude(boolean withRestores) {
        switch (dice.below(300)) {
            case 0 -> tryBadStep();
            case 1 -> look();
            case 2, 3, 4 -> checkpoint = new Checkpoint(stage, repertoire, runs);
            case 5, 6 -> restoreIf(withRestores);
            case 7 -> replayIf(withRestores);
            default -> {}
        }
    }

    private void tryBadStep() {
        long before = hash();
        double dt = BAD_STEPS[dice.below(BAD_STEPS.length)];
        assertThatIllegalArgumentException().isThrownBy(() -> world.update(dt));
        referee.require(hash() == before, "a refused update changes nothing", dt);
        tally.add("bad step");
    }

    private void look() {
        long before = hash();
        List<String> explanations = gremlin.quietly(
                () -> world.agents().stream().map(Agent::explain).toList());
        referee.require(hash() == before, "explaining changes nothing", explanations);
        tally.add("look");
    }

    private void restoreIf(boolean allowed) {
        if (allowed) {
            tally.add("restore");
            RestoreReport report = checkpoint.restore();
            boolean exact = report.notes().stream().allMatch(note -> note.contains("pose was not finite"));
            referee.require(exact, "a restore of finite poses is exact", report);
        }
    }

    /** The gremlin keeps out of this, since a restored world asks its conditions again, and so has more callbacks. */
    private void replayIf(boolean allowed) {
        // A restore writes no pose that is not finite into a pawn, so such an actor comes back where it last was.
        if (allowed && gremlin.quietly(() -> world.actors().stream().allMatch(AiActor::isPlaced))) {
            checkpoint = gremlin.quietly(() -> new Checkpoint(stage, repertoire, runs));
            long luck = dice.random.nextLong();
            List<Long> first = gremlin.quietly(() -> hashesWith(luck));
            List<Long> second = gremlin.quietly(() -> {
                restoreIf(true);
                return hashesWith(luck);
            });
            referee.require(first.equals(second), "a restored world goes on as it did", first + " and " + second);
            tally.add("replay");
        }
    }

    private List<Long> hashesWith(long luck) {
        dice.random = new AiRandom(luck);
        long atFirst = hash();
        for (int i = 0; i < REPLAYED_FRAMES; i++) {
            step();
        }
        return List.of(atFirst, hash());
    }

    private void checkRules() {
        gremlin.quietly(() -> {
            runs.check(stage.combat);
            holdings.check();
            if (frame % 16 == 0) {
                holdings.checkClaimedPoints();
                Set<Object> pawns = Collections.newSetFromMap(new IdentityHashMap<>());
                world.actors().forEach(actor -> pawns.add(actor.pawn()));
                repertoire.animations.keySet().retainAll(pawns);
            }
            return null;
        });
    }
}
