package dev.vigil.combat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Trait;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.spec.AttributeSpec;
import dev.vigil.combat.internal.spec.FighterSpec;
import dev.vigil.combat.internal.spec.ReactionSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * What lets an actor use abilities and be hit: its attributes, body and reactions. It is immutable: each setting returns
 * a copy. Pass it to {@code possess}, or for an actor with no agent to {@link Combat#enlist}.
 */
public final class Fighter implements Trait {
    private static final AttributeSpec USUAL_POISE = new AttributeSpec(GameAttribute.POISE, 100, 100, 20, 2);
    private static final Fighter BARE = new Fighter(
            new FighterSpec(Collections.emptyList(), 0.4, 1.8, new ReactionSpec(), AfterDeath.RELEASE_AGENT));

    final FighterSpec spec;

    private Fighter(FighterSpec spec) {
        this.spec = spec;
    }

    /** A fighter with so much health, and 100 poise that comes back at a fifth a second, 2 seconds after the last loss. */
    public static Fighter health(double max) {
        return BARE.attribute(GameAttribute.HEALTH, max, max).with(USUAL_POISE);
    }

    /** The same for a game that keeps its own health: it listens for hits, and calls {@link Combat#kill}. */
    public static Fighter withoutHealth() {
        return BARE.with(USUAL_POISE);
    }

    /** Sets the full poise. The rate at which it comes back is scaled to match. */
    public Fighter poise(double max) {
        AttributeSpec old = require(GameAttribute.POISE);
        Require.positive("poise", max);
        return with(new AttributeSpec(GameAttribute.POISE, max, max, old.rate() * max / old.max(), old.delay()));
    }

    /** Takes its poise away, so that every hit is a flinch. */
    public Fighter unshakable() {
        List<AttributeSpec> rest = new ArrayList<>(spec.attributes());
        rest.remove(spec.find(GameAttribute.POISE));
        return new Fighter(spec.withAttributes(rest));
    }

    /** Gives it an attribute that starts at {@code start} and stays between 0 and {@code max}. */
    public Fighter attribute(GameAttribute attribute, double start, double max) {
        Require.positive("the greatest " + Require.notNull("attribute", attribute), max);
        Require.between("the first " + attribute, start, 0, max);
        if (attribute.equals(GameAttribute.HEALTH)) {
            Require.positive("the first health", start);
        }
        AttributeSpec old = spec.find(attribute);
        return with(
                new AttributeSpec(attribute, start, max, old == null ? 0 : old.rate(), old == null ? 0 : old.delay()));
    }

    /** Has one of its attributes rise by so much a second, from {@code delay} seconds after it last fell. */
    public Fighter recovering(GameAttribute attribute, double perSecond, double delay) {
        AttributeSpec old = require(attribute);
        Require.notNegative("the recovery of " + attribute, perSecond);
        Require.notNegative("the delay of " + attribute, delay);
        return with(new AttributeSpec(attribute, old.start(), old.max(), perSecond, delay));
    }

    /**
     * Sets what strikes touch: an upright capsule that stands on the actor's position, or in 2D a disc around it. It is 0.4
     * by 1.8 units by default.
     */
    public Fighter body(double radius, double height) {
        Require.positive("a body's radius", radius);
        Require.notNegative("a body's height", height);
        return new Fighter(new FighterSpec(spec.attributes(), radius, height, spec.reactions(), spec.afterDeath()));
    }

    public Fighter reactions(Reactions reactions) {
        ReactionSpec rules = Require.notNull("reactions", reactions).spec;
        return new Fighter(new FighterSpec(spec.attributes(), spec.radius(), spec.height(), rules, spec.afterDeath()));
    }

    public Fighter afterDeath(AfterDeath afterDeath) {
        Require.notNull("afterDeath", afterDeath);
        return new Fighter(
                new FighterSpec(spec.attributes(), spec.radius(), spec.height(), spec.reactions(), afterDeath));
    }

    @Override
    public void applyTo(Agent<?> agent) {
        agent.world().system(Combat.class).enlist(agent.actor(), this);
    }

    private AttributeSpec require(GameAttribute attribute) {
        AttributeSpec found = spec.find(attribute);
        if (found == null) {
            throw new IllegalArgumentException(
                    "this fighter has no " + attribute + ": add it first with attribute(...)");
        }
        return found;
    }

    private Fighter with(AttributeSpec added) {
        List<AttributeSpec> all = new ArrayList<>(spec.attributes());
        int old = all.indexOf(spec.find(added.attribute()));
        if (old < 0) {
            all.add(added);
        } else {
            all.set(old, added);
        }
        return new Fighter(spec.withAttributes(all));
    }
}
