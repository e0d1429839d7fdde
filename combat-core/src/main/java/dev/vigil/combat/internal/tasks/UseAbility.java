package dev.vigil.combat.internal.tasks;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.combat.Abilities;
import dev.vigil.combat.Ability;
import dev.vigil.combat.AbilityRefusal;
import dev.vigil.combat.internal.ability.Refusals;
import dev.vigil.combat.internal.ability.ScoreSheet;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.spec.AbilitySpec;
import org.jspecify.annotations.Nullable;

/** Starts an ability and sleeps until it ends. */
public final class UseAbility extends SharedTask<Object> {
    static final String NOTHING_CHOSEN = "no ability has been chosen";

    /** The number of its use; 0 until that has started. */
    private final Slot.OfLong use = perRun().longSlot();

    private final CombatAccess access;
    private final @Nullable Ability fixed;
    private final @Nullable ActorKey target;

    public UseAbility(CombatAccess access, @Nullable Ability fixed, @Nullable ActorKey target) {
        super(fixed == null ? "use ability" : "use " + fixed);
        this.access = access;
        this.fixed = fixed;
        this.target = target;
    }

    @Override
    protected void declare(Assembly<Object> assembly) {
        assembly.uses(Abilities.CHOSEN, Abilities.ACTIVE);
        access.requireFighter(assembly);
        if (target != null) {
            assembly.uses(target);
        }
        if (fixed != null) {
            access.requireAbility(assembly, fixed);
        }
    }

    @Override
    public Status tick(TaskContext<Object> context) {
        TaskSupport combat = access.in(context.world());
        FighterState self = combat.self(context);
        String problem = use.get(context) == 0 ? start(context, combat, self) : null;
        if (problem != null) {
            return context.fail(problem);
        }
        if (self.isUsing(use.get(context))) {
            return context.sleepUntilChanged(Abilities.ACTIVE);
        }
        return self.hasCompleted(use.get(context)) ? Status.SUCCESS : context.fail("the ability was cut short");
    }

    /** Returns why it cannot, or null. */
    private @Nullable String start(TaskContext<Object> context, TaskSupport combat, FighterState self) {
        Ability chosen = fixed != null ? fixed : context.get(Abilities.CHOSEN);
        if (chosen == null) {
            return NOTHING_CHOSEN;
        }
        AbilitySpec ability = combat.catalog().require(chosen);
        AiActor aim = target == null ? null : context.get(target);
        AbilityRefusal refusal = target != null && aim == null
                ? AbilityRefusal.NO_TARGET
                : combat.rules().whyNot(self, ability, aim);
        if (refusal != null) {
            ScoreSheet sheet = combat.choices().draft(combat.clock().now());
            sheet.add(ability, 1, refusal);
            combat.choices().keep(self, sheet);
            return Refusals.reason(refusal);
        }
        use.set(context, self.nextUse());
        combat.abilities().start(self, ability, aim, true);
        return null;
    }

    @Override
    public void restored(TaskContext<Object> context) {
        FighterState self = access.in(context.world()).self(context);
        if (self.use != null && self.isUsing(use.get(context))) {
            self.use.orphaned = false;
        }
    }

    @Override
    public void exit(TaskContext<Object> context, ExitReason reason) {
        TaskSupport combat = access.in(context.world());
        FighterState self = combat.self(context);
        if (self.isUsing(use.get(context))) {
            combat.abilities().cut(self, "its task exited");
        }
    }
}
