package dev.vigil.query.internal.claim;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Hashing;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world's claims, hashed by actor or by square of ground, so that asking about an item does not visit them all. */
public final class SpotClaims {
    // Claims lie in levels by their spacing, so that a wide one widens nobody else's squares.
    private static final int LEVELS = 32;
    private static final int OCTAVES_PER_LEVEL = 2;
    private static final int LEAST_OCTAVE = -20;

    private final Vec scratch = new Vec();
    private @Nullable SpotClaim[] buckets = new SpotClaim[16];
    private int size;

    /** A bit for each level that has a claim. */
    private int levelsInUse;

    /** How many claims on points each level has. */
    private final int[] counts = new int[LEVELS];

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
            count(claim, 1);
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
        count(claim, -1);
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
            return search(bucket(actor.id(), 0, 0), point, actor, spacing, asker, null);
        }
        Agent<?> found = null;
        for (int levels = levelsInUse; levels != 0; levels &= levels - 1) {
            int level = Integer.numberOfTrailingZeros(levels);
            double range = Math.max(spacing, widest(level));
            long left = square(space.u(point) - range, level);
            long top = square(space.v(point) - range, level);
            double columns = (double) square(space.u(point) + range, level) - left + 1;
            double rows = (double) square(space.v(point) + range, level) - top + 1;
            if (columns * rows > buckets.length || level == LEVELS - 1) {
                return searchAll(point, spacing, asker);
            }
            for (int i = 0; i < columns; i++) {
                for (int j = 0; j < rows; j++) {
                    found = search(bucket(left + i, top + j, level), point, null, spacing, asker, found);
                }
            }
        }
        return found;
    }

    private @Nullable Agent<?> searchAll(Vec point, double spacing, @Nullable Agent<?> asker) {
        Agent<?> found = null;
        for (int bucket = 0; bucket < buckets.length; bucket++) {
            found = search(bucket, point, null, spacing, asker, found);
        }
        return found;
    }

    private void count(SpotClaim claim, int change) {
        if (claim.actor == null) {
            int level = levelOf(claim.spacing);
            counts[level] += change;
            levelsInUse = counts[level] > 0 ? levelsInUse | 1 << level : levelsInUse & ~(1 << level);
        }
    }

    private static int levelOf(double spacing) {
        return Math.min(LEVELS - 1, Math.max(0, Math.getExponent(spacing) - LEAST_OCTAVE) / OCTAVES_PER_LEVEL);
    }

    /** No spacing of a level is as wide, except in the last. */
    private static double widest(int level) {
        return Math.scalb(1.0, LEAST_OCTAVE + OCTAVES_PER_LEVEL * (level + 1));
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
        int level = levelOf(claim.spacing);
        return claim.actor != null
                ? bucket(claim.actor.id(), 0, 0)
                : bucket(square(space.u(claim.point), level), square(space.v(claim.point), level), level);
    }

    /** A square is twice the widest spacing of its level, so a search of that size covers four. */
    private static long square(double coordinate, int level) {
        return (long) Math.floor(coordinate / (2 * widest(level)));
    }

    private int bucket(long column, long row, int level) {
        return (int) Hashing.fold(column, row * LEVELS + level) & (buckets.length - 1);
    }

    public void clear() {
        Arrays.fill(buckets, null);
        Arrays.fill(counts, 0);
        levelsInUse = 0;
        size = 0;
    }
}
