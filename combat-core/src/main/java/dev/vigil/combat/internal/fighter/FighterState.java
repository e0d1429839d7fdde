package dev.vigil.combat.internal.fighter;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.Abilities;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.Reaction;
import dev.vigil.combat.internal.ability.AbilityInstance;
import dev.vigil.combat.internal.ability.ScoreArchive;
import dev.vigil.combat.internal.host.OtherSystems;
import dev.vigil.combat.internal.spec.AttributeSpec;
import dev.vigil.combat.internal.spec.FighterSpec;
import dev.vigil.combat.internal.store.DueList;
import dev.vigil.movement.Walk;
import org.jspecify.annotations.Nullable;

/**
 * What one actor keeps for as long as it fights. What it needs only at times, such as a running ability, a stagger, an effect or a
 * cooldown, comes from the world's pools. Whoever gives it something that will fall due must {@linkplain #wake wake} it.
 */
public final class FighterState extends DueList.Entry {
    public final AiActor actor;

    public FighterSpec kind;
    public AttributeValue[] attributes = {};
    public boolean dead;

    /** The ability that it is using. */
    public @Nullable AbilityInstance use;
    /** Counts its uses from 1. */
    long uses;
    /** The number of the last use that ran to its end. */
    long completed;

    /** Null unless it reels, or lately did. */
    public @Nullable StaggerState stagger;

    /** The oldest of its timed and periodic effects. */
    public ActiveEffects.@Nullable Entry effects;

    Cooldowns.@Nullable Entry cooldowns;

    // Its last choice among abilities.
    long choseAt;
    int choice = ScoreArchive.NONE;

    /** The agent whose board has its attributes. */
    @Nullable
    Agent<?> informed;

    public FighterState(AiActor actor, FighterSpec kind) {
        this.actor = actor;
        this.kind = kind;
    }

    /** Takes on new settings. An attribute that it had keeps its fraction. */
    public void become(FighterSpec next, long now) {
        AttributeValue[] fresh = new AttributeValue[next.attributes().size()];
        for (int i = 0; i < fresh.length; i++) {
            AttributeSpec spec = next.attributes().get(i);
            AttributeValue old = find(spec.attribute());
            double value = old == null ? spec.start() : old.fraction(now) * spec.max();
            fresh[i] = old != null && old.spec.equals(spec)
                    ? old
                    : new AttributeValue(spec, value, dead ? Ticks.NEVER : now);
        }
        AttributeValue[] before = attributes;
        kind = next;
        attributes = fresh;
        wake();
        Agent<?> agent = actor.agent();
        for (AttributeValue old : before) {
            if (agent != null && find(old.spec.attribute()) == null) {
                agent.board().clear(old.spec.attribute().value());
                agent.board().clear(old.spec.attribute().fraction());
            }
        }
    }

    public @Nullable AttributeValue find(GameAttribute attribute) {
        for (AttributeValue value : attributes) {
            if (value.spec.attribute().equals(attribute)) {
                return value;
            }
        }
        return null;
    }

    public AttributeValue require(GameAttribute attribute) {
        AttributeValue value = find(Require.notNull("attribute", attribute));
        if (value == null) {
            throw new IllegalArgumentException(actor + " has no " + attribute + ": give it one with Fighter.attribute");
        }
        return value;
    }

    /** 1 for an attribute that it lacks. */
    public double fraction(GameAttribute attribute, long time) {
        AttributeValue value = find(attribute);
        return value == null ? 1 : value.fraction(time);
    }

    /** Returns the change that there was room for. It kills nobody, even if it leaves no health. */
    public double add(GameAttribute attribute, double amount, long time) {
        AttributeValue value = find(attribute);
        if (value == null || amount == 0) {
            return 0;
        }
        wake();
        double change = value.add(amount, time);
        publish(value, time);
        return change;
    }

    public boolean isOutOfHealth() {
        AttributeValue health = find(GameAttribute.HEALTH);
        return health != null && health.isEmpty();
    }

    public boolean isAlive() {
        return !dead && !actor.isDead() && !actor.isRemoved() && !isOutOfHealth();
    }

    public boolean isReeling() {
        return stagger != null && stagger.isReeling();
    }

    /** Whether hits take no poise at this time. */
    public boolean isSteady(long time) {
        return stagger != null && stagger.isSteady(time);
    }

    /** Whether such a reaction would interrupt it at this time. */
    public boolean yieldsTo(Reaction reaction, long time) {
        boolean interrupts = reaction == Reaction.STAGGER || reaction == Reaction.KNOCKDOWN;
        return interrupts && (stagger == null || stagger.yieldsTo(reaction, time));
    }

    /** The number that its next use will have. */
    public long nextUse() {
        return uses + 1;
    }

    public boolean isUsing(long number) {
        return use != null && uses == number;
    }

    public boolean hasCompleted(long number) {
        return completed == number;
    }

    /** How far from walls it is kept. */
    public double clearance(OtherSystems others) {
        Walk walk = others.walkOf(actor);
        return walk == null ? kind.radius() : walk.radius();
    }

    /** Copies an attribute to its agent's board. */
    public void publish(AttributeValue value, long time) {
        // It is most often the agent that was last informed, which spares a look at the actor.
        Agent<?> agent =
                informed != null && informed.isActive() && informed.actor() == actor ? informed : actor.agent();
        if (agent != null) {
            value.publish(agent.board(), time);
        }
    }

    void publishAbility() {
        Agent<?> agent = actor.agent();
        if (agent != null) {
            agent.board().set(Abilities.ACTIVE, use == null ? null : use.ability.definition);
        }
    }

    public void publishAll(long time) {
        informed = actor.agent();
        for (AttributeValue value : attributes) {
            publish(value, time);
        }
        publishAbility();
    }
}
