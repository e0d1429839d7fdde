package dev.vigil.combat.internal.token;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Vec;
import dev.vigil.combat.token.TokenBid;
import dev.vigil.combat.token.TokenScore;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows one claim at a time to a {@link TokenScore}. */
public final class Bid implements TokenBid {
    private final Supplier<@Nullable Occlusion> level;
    private final AiWorld world;
    private final Sightline line = new Sightline();
    private final Vec from = new Vec();
    private final Vec to = new Vec();
    private @Nullable Claim shown;

    /** {@code level} gives what blocks lines of sight, or null to ask perception. */
    public Bid(AiWorld world, Supplier<@Nullable Occlusion> level) {
        this.world = world;
        this.level = level;
    }

    /** The claim's present score, which is finite. It throws what the game's score throws. */
    double rate(Claim claim) {
        // A score may ask for an explanation, which rates other claims.
        Claim outer = shown;
        shown = claim;
        try {
            double rating = claim.pool.rules.score.score(this);
            return rating > -Double.MAX_VALUE ? Math.min(rating, Double.MAX_VALUE) : -Double.MAX_VALUE;
        } finally {
            shown = outer;
        }
    }

    private Claim claim() {
        return Objects.requireNonNull(shown, "a TokenBid is valid only while it is being scored");
    }

    @Override
    public AiActor actor() {
        return claim().actor();
    }

    @Override
    public @Nullable AiActor target() {
        return claim().target;
    }

    @Override
    public int cost() {
        return claim().cost;
    }

    @Override
    public double distance() {
        return claim().distance();
    }

    @Override
    public boolean hasLineOfSight() {
        AiActor target = target();
        if (target == null) {
            return true;
        }
        AiActor actor = actor();
        Occlusion occlusion = level.get();
        if (occlusion != null) {
            return actor.position(from).equals(target.position(to))
                    || !occlusion.blocks(line.set(from, to, actor, target));
        }
        Agent<?> agent = actor.agent();
        return agent == null || agent.perceives(target);
    }

    @Override
    public double facing() {
        AiActor target = target();
        double distance = target == null
                ? 0
                : actor().position(to).addScaled(target.position(from), -1).length();
        return target != null && distance > 0 ? target.facing(from).dot(to) / distance : 0;
    }

    @Override
    public double waited() {
        return claim().waited(world.exactTime());
    }
}
