package dev.vigil.combat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Facts;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.hazard.ZoneState;
import dev.vigil.combat.internal.tasks.HazardTactics;
import dev.vigil.combat.internal.tasks.LineUp;
import dev.vigil.movement.MoveOptions;

/** The conditions and tasks by which agents use hazards. Each needs the {@link Combat} system. */
public final class Hazards {
    private Hazards() {}

    /** Holds while the agent stands in a zone that is on, or about to be. Polled. {@code Move.leaveAreas} steps out. */
    public static Condition<Object> inDanger() {
        return Condition.of("in a hazard", facts -> tactics(facts).isInDanger(facts.actor()));
    }

    /** Holds while {@link #trigger} would succeed. Polled. */
    public static Condition<Object> canTrigger(ActorKey target) {
        return Condition.of(
                Require.notNull("target", target).name() + " stands in a trap",
                facts -> tactics(facts).findTrap(facts.agent(), facts.get(target)) != null);
    }

    /**
     * Sets off an armed zone in which the agent perceives the actor in a key, and succeeds. It fails if there is none
     * within its {@linkplain Hazard#triggerRange range}, leaving out any that the agent stands in itself.
     */
    public static Behavior<Object> trigger(ActorKey target) {
        return new SharedTask<Object>(
                "trigger a trap under " + Require.notNull("target", target).name()) {
            @Override
            protected void declare(Assembly<Object> assembly) {
                assembly.uses(target);
                assembly.requires(Combat.class);
            }

            @Override
            public Status tick(TaskContext<Object> context) {
                ZoneState trap = tactics(context).findTrap(context.agent(), context.get(target));
                return trap != null && trap.trigger(context.actor())
                        ? Status.SUCCESS
                        : context.fail("its target stands in no armed trap");
            }
        };
    }

    /**
     * In place of {@link Abilities#approach}: walks round the target to where the chosen ability's knockback would push it
     * into a dangerous zone, faces it, and succeeds. It fails as a move does, and once no such place is left. Choose the
     * ability with {@link Heuristic#knocksIntoHazard}.
     */
    public static Behavior<Object> lineUp(ActorKey target) {
        return lineUp(target, MoveOptions.create());
    }

    /** The same with options, of which {@code within} is not used. */
    public static Behavior<Object> lineUp(ActorKey target, MoveOptions options) {
        return new LineUp(Combat.ACCESS, Require.notNull("target", target), Require.notNull("options", options));
    }

    private static HazardTactics tactics(Facts<?> facts) {
        return Combat.ACCESS.in(facts.world()).hazards();
    }
}
