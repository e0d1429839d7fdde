package dev.vigil.combat.internal.spec;

import dev.vigil.agent.GameTag;
import dev.vigil.combat.Ability;
import java.util.Arrays;

/** The settings of an {@link Ability}. Times are in ticks. */
public final class AbilitySpec {
    /** The longest timeline, in seconds. */
    public static final double LONGEST = 3600;

    /** A window as planned, from the start of the ability. */
    public record Step(long start, long length, StrikeSpec strike) {}

    public final Ability definition;
    public double minRange;
    public double maxRange = Double.POSITIVE_INFINITY;
    public long cooldown;
    public Amount[] costs = {};
    public GameTag[] needs = {};
    public GameTag[] blockers = {};
    public GameTag[] grants = {};
    public Step[] steps = {};
    /** Those that its colliders name, each once. */
    public String[] sockets = {};

    public long length;
    /** 0 if the world's clock drives it. */
    public long animationLimit;

    public AbilitySpec(Ability definition) {
        this.definition = definition;
    }

    public void set(AbilitySpec other) {
        minRange = other.minRange;
        maxRange = other.maxRange;
        cooldown = other.cooldown;
        costs = other.costs;
        needs = other.needs;
        blockers = other.blockers;
        grants = other.grants;
        steps = other.steps;
        sockets = other.sockets;
        length = other.length;
        animationLimit = other.animationLimit;
    }

    public String name() {
        return definition.name();
    }

    public boolean isAnimated() {
        return animationLimit != 0;
    }

    public StrikeSpec strike(int window) {
        return steps[window].strike;
    }

    /** -1 if no collider names the socket. */
    public int socketIndex(String socket) {
        for (int i = 0; i < sockets.length; i++) {
            if (sockets[i].equals(socket)) {
                return i;
            }
        }
        return -1;
    }

    Object[] settings() {
        Object[] timeline = Arrays.stream(steps)
                .map(step -> new Object[] {step.start, step.length, step.strike.settings()})
                .toArray();
        return new Object[] {
            minRange,
            maxRange,
            cooldown,
            Amount.settings(costs),
            needs,
            blockers,
            grants,
            timeline,
            length,
            animationLimit
        };
    }

    @Override
    public String toString() {
        return name();
    }
}
