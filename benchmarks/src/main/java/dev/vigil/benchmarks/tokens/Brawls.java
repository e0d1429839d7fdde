package dev.vigil.benchmarks.tokens;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.ActorOf;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.combat.token.AttackToken;
import dev.vigil.combat.token.TokenPhase;
import dev.vigil.combat.token.TokenPool;
import dev.vigil.combat.token.Tokens;
import java.util.Random;

/** Targets with ten askers and two tokens each. Before each update 1% of the askers jump, which brings about steals. */
final class Brawls {
    private static final int ASKERS = 10;
    private static final GameTag MELEE = GameTag.of("melee");
    private static final ActorKey TARGET = Key.actor("target");
    private static final Behavior<Object> FIGHTER = AttackToken.of(MELEE, TARGET)
            .run(Behaviors.sequence(Behaviors.waitSeconds(0.3, 1.2), AttackToken.commit(), Behaviors.waitSeconds(0.5)));

    /** How often each phase has occurred. */
    final long[] phases = new long[TokenPhase.values().length];

    private final AiWorld world;
    private final AiActor[] askers;
    private final Random random = new Random(1);
    private final Pose pose = new Pose();

    Brawls(int targets) {
        Tokens tokens = Tokens.of(TokenPool.perTarget(MELEE, 2)).listen((actor, pool, phase) -> count(phase));
        world = AiWorld.builder(Space.XY).with(tokens).build();
        askers = new AiActor[targets * ASKERS];
        Faction heroes = Faction.of("heroes");
        Faction foes = Faction.of("foes");
        for (int t = 0; t < targets; t++) {
            AiActor target = world.add(heroes);
            target.setPose(pose.at(0, 100.0 * t));
            for (int i = t * ASKERS; i < (t + 1) * ASKERS; i++) {
                ActorOf<AiActor> asker = world.add(foes);
                asker.possess(FIGHTER).board().set(TARGET, target);
                askers[i] = asker;
                jump(i);
            }
        }
    }

    @SuppressWarnings("EnumOrdinal")
    private void count(TokenPhase phase) {
        phases[phase.ordinal()]++;
    }

    private void jump(int asker) {
        int target = asker / ASKERS;
        askers[asker].setPose(pose.at(1 + 12 * random.nextDouble(), 100.0 * target));
    }

    void update() {
        for (int i = 0; i < askers.length / 100; i++) {
            jump(random.nextInt(askers.length));
        }
        world.update(1.0 / 60);
    }
}
