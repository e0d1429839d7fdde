package dev.vigil.combat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Trait;
import dev.vigil.agent.internal.Require;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What lets an actor use abilities and be hit: its attributes, body and reactions. It is immutable: each setting returns
 * a copy. Pass it to {@code possess}, or for an actor with no agent to {@link Combat#enlist}.
 */
public final class Fighter implements Trait {
    /** An attribute as a fighter starts with it. It recovers at {@code rate} a second, {@code delay} seconds after a loss. */
    record Stat(GameAttribute attribute, double start, double max, double rate, double delay) {}

    private static final Stat USUAL_POISE = new Stat(GameAttribute.POISE, 100, 100, 20, 2);

    Stat[] stats = {};
    double radius = 0.4;
    double height = 1.8;
    Reactions reactions = Reactions.create();
    AfterDeath afterDeath = AfterDeath.RELEASE_AGENT;

    private Fighter() {}

    /** A fighter with so much health, and 100 poise that comes back at a fifth a second, 2 seconds after the last loss. */
    public static Fighter health(double max) {
        return new Fighter().attribute(GameAttribute.HEALTH, max, max).with(USUAL_POISE);
    }

    /** The same for a game that keeps its own health: it listens for hits, and calls {@link Combat#kill}. */
    public static Fighter withoutHealth() {
        return new Fighter().with(USUAL_POISE);
    }

    /** Sets the full poise. The rate at which it comes back is scaled to match. */
    public Fighter poise(double max) {
        Stat old = require(GameAttribute.POISE);
        Require.positive("poise", max);
        return with(new Stat(GameAttribute.POISE, max, max, old.rate * max / old.max, old.delay));
    }

    /** Takes its poise away, so that every hit is a flinch. */
    public Fighter unshakable() {
        Fighter copy = copy();
        copy.stats = Arrays.stream(stats)
                .filter(stat -> !stat.attribute.equals(GameAttribute.POISE))
                .toArray(Stat[]::new);
        return copy;
    }

    /** Gives it an attribute that starts at {@code start} and stays between 0 and {@code max}. */
    public Fighter attribute(GameAttribute attribute, double start, double max) {
        Require.positive("the greatest " + Require.notNull("attribute", attribute), max);
        Require.between("the first " + attribute, start, 0, max);
        if (attribute.equals(GameAttribute.HEALTH)) {
            Require.positive("the first health", start);
        }
        Stat old = find(attribute);
        return with(new Stat(attribute, start, max, old == null ? 0 : old.rate, old == null ? 0 : old.delay));
    }

    /** Has one of its attributes rise by so much a second, from {@code delay} seconds after it last fell. */
    public Fighter recovering(GameAttribute attribute, double perSecond, double delay) {
        Stat old = require(attribute);
        Require.notNegative("the recovery of " + attribute, perSecond);
        Require.notNegative("the delay of " + attribute, delay);
        return with(new Stat(attribute, old.start, old.max, perSecond, delay));
    }

    /**
     * Sets what strikes touch: an upright capsule that stands on the actor's position, or in 2D a disc around it. It is 0.4
     * by 1.8 units by default.
     */
    public Fighter body(double radius, double height) {
        Fighter copy = copy();
        copy.radius = Require.positive("a body's radius", radius);
        copy.height = Require.notNegative("a body's height", height);
        return copy;
    }

    public Fighter reactions(Reactions reactions) {
        Fighter copy = copy();
        copy.reactions = Require.notNull("reactions", reactions);
        return copy;
    }

    public Fighter afterDeath(AfterDeath afterDeath) {
        Fighter copy = copy();
        copy.afterDeath = Require.notNull("afterDeath", afterDeath);
        return copy;
    }

    @Override
    public void applyTo(Agent<?> agent) {
        agent.world().system(Combat.class).enlist(agent.actor(), this);
    }

    @Nullable
    Stat find(GameAttribute attribute) {
        return Arrays.stream(stats)
                .filter(stat -> stat.attribute.equals(attribute))
                .findFirst()
                .orElse(null);
    }

    private Stat require(GameAttribute attribute) {
        Stat stat = find(attribute);
        if (stat == null) {
            throw new IllegalArgumentException(
                    "this fighter has no " + attribute + ": add it first with attribute(...)");
        }
        return stat;
    }

    private Fighter with(Stat stat) {
        Fighter copy = copy();
        Stat old = find(stat.attribute);
        if (old == null) {
            copy.stats = Copies.with(stats, stat);
        } else {
            copy.stats = stats.clone();
            copy.stats[Arrays.asList(stats).indexOf(old)] = stat;
        }
        return copy;
    }

    void save(SnapshotWriter out) {
        out.writeDouble(radius);
        out.writeDouble(height);
        reactions.save(out);
        out.writeEnum(afterDeath);
        out.writeInt(stats.length);
        for (Stat stat : stats) {
            out.writeString(stat.attribute.name());
            out.writeDouble(stat.start);
            out.writeDouble(stat.max);
            out.writeDouble(stat.rate);
            out.writeDouble(stat.delay);
        }
    }

    static Fighter load(SnapshotReader in) {
        Fighter fighter = new Fighter()
                .body(in.readDouble(), in.readDouble())
                .reactions(Reactions.load(in))
                .afterDeath(in.readEnum(AfterDeath.values()));
        for (int count = in.readCount(); count > 0; count--) {
            GameAttribute attribute = GameAttribute.of(in.readString());
            fighter = fighter.attribute(attribute, in.readDouble(), in.readDouble())
                    .recovering(attribute, in.readDouble(), in.readDouble());
        }
        return fighter;
    }

    private Fighter copy() {
        Fighter copy = new Fighter();
        copy.stats = stats;
        copy.radius = radius;
        copy.height = height;
        copy.reactions = reactions;
        copy.afterDeath = afterDeath;
        return copy;
    }
}
