package dev.vigil.combat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Conditions;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.tasks.Approach;
import dev.vigil.combat.internal.tasks.TaskSupport;
import dev.vigil.combat.internal.tasks.UseAbility;
import dev.vigil.movement.MoveOptions;
import java.util.Arrays;

/**
 * The tasks by which an agent fights: choose, approach, use. Each needs the {@link Combat} system and the {@link Fighter}
 * trait, and each works without the others.
 */
public final class Abilities {
    /** The ability that {@link #choose} picked last. The game may write it too. */
    public static final ObjectKey<Ability> CHOSEN = Key.object("combat.chosen", Ability.class);

    /** The ability that the fighter is using, if any. Only read it. */
    public static final ObjectKey<Ability> ACTIVE = Key.object("combat.active", Ability.class);

    private Abilities() {}

    /** An entry for {@link #choose}, whose score is the weight, above 0, times each heuristic. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <P> AbilityOption<P> option(Ability ability, double weight, Heuristic<? super P>... heuristics) {
        return new AbilityOption<P>(ability, weight, Arrays.<Heuristic<? super P>>asList(heuristics));
    }

    /**
     * Scores the options that could start now, puts the best in {@link #CHOSEN}, sends its {@linkplain Ability#chosen
     * event}, and succeeds. The first of equals wins. Range counts only for an agent that cannot walk. While no option will
     * do, or there is no living target, it waits.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <P> AbilityChoice<P> choose(ActorKey target, AbilityOption<? super P>... options) {
        return new AbilityChoice<P>(target, Arrays.<AbilityOption<? super P>>asList(options), 0.2);
    }

    /**
     * Walks, nearer or further, into the range of the chosen ability. It succeeds once the agent perceives the target
     * there, faces it, and has no wall in between. It fails as a move does, if the target is dead or has been lost,
     * and if the two bodies are too wide for the range.
     */
    public static Behavior<Object> approach(ActorKey target) {
        return approach(target, MoveOptions.create());
    }

    /** The same with options, of which {@code within} is not used. */
    public static Behavior<Object> approach(ActorKey target, MoveOptions options) {
        return new Approach(
                Combat.ACCESS, "approach " + Require.notNull("target", target).name(), target, options);
    }

    /**
     * Uses the chosen ability on the actor in a key, and sleeps until it ends. It is uninterruptible, so transitions and
     * aborts wait for it; whatever makes it exit all the same cuts the ability short. It fails if the ability cannot
     * start, or is cut short.
     */
    public static Behavior<Object> use(ActorKey target) {
        return shielded(new UseAbility(Combat.ACCESS, null, Require.notNull("target", target)));
    }

    /** The same for one ability. */
    public static Behavior<Object> use(Ability ability, ActorKey target) {
        return shielded(
                new UseAbility(Combat.ACCESS, Require.notNull("ability", ability), Require.notNull("target", target)));
    }

    /** The same with no target, as for a roar or a guard. */
    public static Behavior<Object> use(Ability ability) {
        return shielded(new UseAbility(Combat.ACCESS, Require.notNull("ability", ability), null));
    }

    /** Sleeps until the fighter is neither staggered, down nor dead, and succeeds. */
    public static Behavior<Object> recover() {
        return Behaviors.named(
                "recover",
                Behaviors.waitUntil(Conditions.not(
                        Conditions.or(Conditions.hasTag(CombatTags.REELING), Conditions.hasTag(CombatTags.DEAD)))));
    }

    /** Holds while the ability could start, range aside. Polled. */
    public static Condition<Object> isReady(Ability ability) {
        return Condition.of(Require.notNull("ability", ability) + " is ready", facts -> {
            TaskSupport combat = Combat.ACCESS.in(facts.world());
            return combat.rules().whyNot(combat.self(facts), combat.catalog().require(ability)) == null;
        });
    }

    /** Holds while the actor in a key is dead. Polled. */
    public static Condition<Object> isDead(ActorKey target) {
        return Condition.of(Require.notNull("target", target).name() + " is dead", facts -> {
            AiActor actor = facts.get(target);
            return actor != null && actor.isDead();
        });
    }

    private static Behavior<Object> shielded(UseAbility use) {
        return Behaviors.uninterruptible(AbilitySpec.LONGEST + 1, use);
    }
}
