package dev.vigil.query.internal.claim;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Hashing;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world's claims, hashed by actor or by square of ground, so that asking about an item does not visit them all. */
public final class SpotClaims {
    private final Vec scratch = new Vec();
    private @Nullable SpotClaim[] buckets = new SpotClaim[16];
    private int size;
    /** The widest spacing met so far. A square is four times that, so a search covers one to four of them. */
    private double widest;

    private double squaresPerUnit = 1;

    public Space space = Space.XY;

    public void take(SpotClaim claim, Agent<?> owner, Vec point, @Nullable AiActor actor, double spacing) {
        drop(claim);
        claim.owner = owner;
        claim.point.set(point);
        claim.actor = actor;
        claim.spacing = spacing;
        add(claim);
    }

    public void add(SpotClaim claim) {
        if (claim.owner != null) {
            cover(claim.spacing);
            if (++size > buckets.length / 2) {
                rehash(2 * buckets.length);
            }
            link(claim);
        }
    }

    public void drop(SpotClaim claim) {
        if (claim.owner == null) {
            return;
        }
        int bucket = bucketOf(claim);
        if (buckets[bucket] == claim) {
            buckets[bucket] = claim.next;
        }
        for (SpotClaim before = buckets[bucket]; before != null; before = before.next) {
            if (before.next == claim) {
                before.next = claim.next;
            }
        }
        size--;
        claim.next = null;
        claim.owner = null;
        claim.actor = null;
    }

    /** The agent of lowest id, other than {@code asker}, whose claim rules out this actor, or else this point. */
    public @Nullable Agent<?> holder(Vec point, @Nullable AiActor actor, double spacing, @Nullable Agent<?> asker) {
        if (size == 0) {
            return null;
        }
        if (actor != null) {
            return search(bucket(actor.id(), 0), point, actor, spacing, asker, null);
        }
        cover(spacing);
        long column = square(space.u(point) - widest);
        long row = square(space.v(point) - widest);
        int lastColumn = square(space.u(point) + widest) > column ? 1 : 0;
        int lastRow = square(space.v(point) + widest) > row ? 1 : 0;
        Agent<?> found = null;
        for (int i = 0; i <= lastColumn; i++) {
            for (int j = 0; j <= lastRow; j++) {
                found = search(bucket(column + i, row + j), point, null, spacing, asker, found);
            }
        }
        return found;
    }

    private @Nullable Agent<?> search(
            int bucket,
            Vec point,
            @Nullable AiActor actor,
            double spacing,
            @Nullable Agent<?> asker,
            @Nullable Agent<?> soFar) {
        Agent<?> found = soFar;
        for (SpotClaim claim = buckets[bucket]; claim != null; claim = claim.next) {
            Agent<?> owner = Objects.requireNonNull(claim.owner);
            if (owner != asker
                    && claim.actor == actor
                    && (found == null || owner.id() < found.id())
                    && (actor != null || crowds(claim, point, spacing))) {
                found = owner;
            }
        }
        return found;
    }

    private boolean crowds(SpotClaim claim, Vec point, double spacing) {
        double distance = space.distance(claim.point, point);
        return (distance == 0 || distance < Math.max(spacing, claim.spacing))
                && (!claim.whileThere || claim.distanceToOwner(scratch) <= claim.spacing);
    }

    private void cover(double spacing) {
        if (spacing > widest) {
            widest = spacing;
            squaresPerUnit = 0.25 / spacing;
            rehash(buckets.length);
        }
    }

    private void rehash(int length) {
        @Nullable SpotClaim[] old = buckets;
        buckets = new SpotClaim[length];
        for (SpotClaim first : old) {
            for (SpotClaim claim = first; claim != null; ) {
                SpotClaim next = claim.next;
                link(claim);
                claim = next;
            }
        }
    }

    private void link(SpotClaim claim) {
        int bucket = bucketOf(claim);
        claim.next = buckets[bucket];
        buckets[bucket] = claim;
    }

    private int bucketOf(SpotClaim claim) {
        return claim.actor != null
                ? bucket(claim.actor.id(), 0)
                : bucket(square(space.u(claim.point)), square(space.v(claim.point)));
    }

    private long square(double coordinate) {
        return (long) Math.floor(coordinate * squaresPerUnit);
    }

    private int bucket(long column, long row) {
        return (int) Hashing.fold(column, row) & (buckets.length - 1);
    }

    public void clear() {
        Arrays.fill(buckets, null);
        size = 0;
    }
}
