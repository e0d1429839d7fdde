package dev.vigil.combat.token;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.token.CommitToken;
import dev.vigil.combat.internal.token.RequestSpec;
import dev.vigil.combat.internal.token.WithToken;
import org.jspecify.annotations.Nullable;

/**
 * What a behavior asks of {@link Tokens}. It is immutable: each setting returns a copy, and {@link #run} gives the
 * behavior. An agent is refused at possession if its world lacks the pool.
 */
public final class AttackToken {
    private final RequestSpec spec;

    private AttackToken(GameTag pool, @Nullable ActorKey target, int cost, long longestWait) {
        spec = new RequestSpec(Require.notNull("pool", pool), target, cost, longestWait);
    }

    /** One token of a pool, for attacking the actor in a key. */
    public static AttackToken of(GameTag pool, ActorKey target) {
        return new AttackToken(pool, Require.notNull("target", target), 1, Ticks.NEVER);
    }

    /** One token of a world-wide pool, aimed at nobody. */
    public static AttackToken of(GameTag pool) {
        return new AttackToken(pool, null, 1, Ticks.NEVER);
    }

    /** Sets how many tokens it takes: 1 or more. */
    public AttackToken cost(int tokens) {
        return new AttackToken(spec.pool(), spec.target(), Require.atLeast("cost", tokens, 1), spec.longestWait());
    }

    /** Has the behavior fail if it has waited so long. By default it waits for ever. */
    public AttackToken waitAtMost(double seconds) {
        return new AttackToken(
                spec.pool(),
                spec.target(),
                spec.cost(),
                Math.max(1, Ticks.of(Require.positive("waitAtMost", seconds))));
    }

    /**
     * A behavior that sleeps until it has the token, runs {@code attack}, ends as that does, and returns the token. It fails,
     * aborting the attack, if the token is stolen, times out or is taken back, or if the target changes. It fails at once if
     * there is no target, either of the two is dead, the actor reels, the cost is above the capacity, or the actor already
     * has a request in the pool.
     */
    public <P> Behavior<P> run(Behavior<? super P> attack) {
        return new WithToken<>(Tokens.ACCESS, spec, Require.notNull("attack", attack), null);
    }

    /**
     * The same, running {@code whileWaiting} until the token comes. That starts again if it ends: in the next think after
     * a success, and half a second after a failure.
     */
    public <P> Behavior<P> run(Behavior<? super P> attack, Behavior<? super P> whileWaiting) {
        return new WithToken<>(
                Tokens.ACCESS, spec, Require.notNull("attack", attack), Require.notNull("whileWaiting", whileWaiting));
    }

    /** A step that {@linkplain Tokens#commit commits} the agent's tokens, or fails if it has none. Put it where the swing starts. */
    public static Behavior<Object> commit() {
        return new CommitToken(Tokens.ACCESS);
    }
}
