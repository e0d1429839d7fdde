package dev.vigil.combat.internal.token;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.combat.token.TokenBid;
import dev.vigil.combat.token.TokenScore;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows one claim at a time to a {@link TokenScore}. */
public final class Bid implements TokenBid {
    private final Supplier<@Nullable Occlusion> level;
    private final AiWorld world;
    private final WorldInternals internals;
    private final PoseTable poses;
    private final Sightline line = new Sightline();
    private final Vec from = new Vec();
    private final Vec to = new Vec();
    private @Nullable Claim shown;

    /** {@code level} gives what blocks lines of sight, or null to ask perception. */
    public Bid(AiWorld world, Supplier<@Nullable Occlusion> level) {
        this.world = world;
        this.level = level;
        internals = WorldInternals.of(world);
        poses = internals.poses();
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
        return distanceOf(claim());
    }

    double distanceOf(Claim claim) {
        if (claim.target == null) {
            return 0;
        }
        if (!hasSlots(claim)) {
            return claim.actor().distanceTo(claim.target);
        }
        poses.isPlaced(claim.ownerSlot);
        poses.isPlaced(claim.targetSlot);
        return poses.position(claim.ownerSlot, from).distanceTo(poses.position(claim.targetSlot, to));
    }

    /** False only for a claim from a damaged snapshot, on an actor that has left the world. */
    private static boolean hasSlots(Claim claim) {
        return claim.ownerSlot != PoseTable.NONE && claim.targetSlot != PoseTable.NONE;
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
        Claim claim = claim();
        // Of a hostile, an agent is sure exactly while it perceives it, and that can be asked without touching either.
        if (claim.agent != null && hasSlots(claim) && isHostile(claim)) {
            return internals.knowledge().isSureOf(claim.ownerSlot, claim.targetSlot);
        }
        Agent<?> agent = actor.agent();
        return agent == null || agent.perceives(target);
    }

    private boolean isHostile(Claim claim) {
        return claim.ownerSlot != claim.targetSlot
                && internals.diplomacy().attitude(poses.side(claim.ownerSlot), poses.side(claim.targetSlot))
                        == Attitude.HOSTILE;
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
