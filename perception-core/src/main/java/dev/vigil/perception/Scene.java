package dev.vigil.perception;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.SpatialIndex;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The actors that some observer could see in this update, sorted by place and packed so that a search reads in order. */
final class Scene {
    final Interests interests = new Interests();

    private final Bodies bodies;
    private final SpatialIndex index = new SpatialIndex();
    private final IntList bodyOfItem = new IntList();
    private final IntList bodyOfSlot = new IntList();
    private final TypicalRange typicalRange = new TypicalRange();
    private final Vec position = new Vec();

    private int rosterVersion = -1;
    private boolean[] observes = new boolean[0];
    private boolean[] placed = new boolean[0];

    /** For each body, a bit for each of the interests that detects it. */
    private byte[] wantedBy = new byte[0];

    private double[] points = new double[0];

    /** The farthest that a point of a silhouette lies from its actor; negative if no actor here has one. */
    private double reach;

    Scene(Bodies bodies) {
        this.bodies = bodies;
    }

    /** Reads the poses of the observers, and of the actors that one of them would detect. */
    void capture(Roster roster, long now) {
        if (placed.length < bodies.limit()) {
            placed = new boolean[2 * bodies.limit()];
            wantedBy = new byte[placed.length];
            observes = Arrays.copyOf(observes, placed.length);
        }
        if (rosterVersion != roster.version) {
            rosterVersion = roster.version;
            survey(roster.eyes);
        }
        interests.refresh(roster.eyes);
        if (typicalRange.isEmpty()) {
            return;
        }
        bodies.beginSample(now);
        index.clear();
        bodyOfItem.size = 0;
        reach = -1;
        for (int body = 1, limit = bodies.limit(); body < limit; body++) {
            capture(body);
        }
        index.build(typicalRange.value());
        pack();
    }

    private void capture(int body) {
        AiActor actor = bodies.actor(body);
        wantedBy[body] = actor == null ? 0 : interests.in(actor);
        boolean wanted = actor != null && (interests.isEveryoneWanted() || wantedBy[body] != 0);
        placed[body] = actor != null && (wanted || observes[body]) && actor.isPlaced();
        if (actor == null || !placed[body]) {
            return;
        }
        bodies.sample(body, actor);
        if (wanted) {
            bodies.position(body, position);
            index.add(position.x, position.y);
            bodyOfItem.add(body);
            Silhouette silhouette = bodies.silhouette(body);
            reach = silhouette == null ? reach : Math.max(reach, silhouette.reach);
        }
    }

    private void pack() {
        int size = index.size();
        int[] sorted = bodyOfSlot.reserve(size);
        if (points.length < 3 * size) {
            points = new double[3 * sorted.length];
        }
        for (int slot = 0; slot < size; slot++) {
            sorted[slot] = bodyOfItem.items[index.item(slot)];
            bodies.position(sorted[slot], position);
            points[3 * slot] = position.x;
            points[3 * slot + 1] = position.y;
            points[3 * slot + 2] = position.z;
        }
    }

    private void survey(List<Channel> eyes) {
        Arrays.fill(observes, false);
        typicalRange.clear();
        interests.invalidate();
        for (int i = 0; i < eyes.size(); i++) {
            Channel eye = eyes.get(i);
            if (eye.enabled) {
                observes[eye.self] = true;
                typicalRange.add(((Sight) eye.trait).range());
            }
        }
    }

    /** Whether the body's pose was read in this update, and is finite. */
    boolean isPlaced(int body) {
        return placed[body];
    }

    /** Why an observer cannot see a body wherever it stands, or null. */
    @Nullable
    Loss rulesOut(Channel channel, Sight sight, int body) {
        if (sight.basics.attitudes() != Attitudes.ALL && !channel.detects(Objects.requireNonNull(bodies.actor(body)))) {
            return Loss.IGNORED;
        }
        if (placed[body]) {
            return null;
        }
        return bodies.isRemoved(body) ? Loss.REMOVED : Loss.HIDDEN;
    }

    /** Whether {@link #search} finds only what is in range and in view. It always finds all of that. */
    boolean isExact() {
        return reach < 0;
    }

    /** Finds the bodies that an eye may see, in no order that a result may depend on. */
    void search(Eye eye, Channel channel, IntList out) {
        search(eye, (Sight) channel.trait, out);
        if (channel.interest != 0) {
            int kept = 0;
            for (int i = 0; i < out.size; i++) {
                int body = out.items[i];
                out.items[kept] = body;
                kept += (wantedBy[body] & channel.interest) != 0 ? 1 : 0;
            }
            out.size = kept;
        }
    }

    private void search(Eye eye, Sight sight, IntList out) {
        Vec at = eye.base;
        Cone cone = sight.cone;
        if (isExact()) {
            Vec facing = eye.facing;
            int spans = index.search(
                    at.x - cone.extent(-facing.x),
                    at.y - cone.extent(-facing.y),
                    at.x + cone.extent(facing.x),
                    at.y + cone.extent(facing.y));
            collect(spans, eye, cone, cone.rangeSquared, out);
        } else {
            double radius = Cone.padded(cone.range + reach + Math.abs(sight.eye.height()));
            int spans = index.search(at.x - radius, at.y - radius, at.x + radius, at.y + radius);
            collect(spans, eye, Cone.ALL_ROUND, Cone.inclusiveSquare(radius), out);
        }
    }

    private void collect(int spans, Eye eye, Cone cone, double rangeSquared, IntList out) {
        int[] found = out.reserve(index.size() + 1);
        int[] sorted = bodyOfSlot.items;
        double[] packed = points;
        double u = eye.base.x;
        double v = eye.base.y;
        double h = eye.base.z;
        double facingU = eye.facing.x;
        double facingV = eye.facing.y;
        double facingH = eye.facing.z;
        boolean hasHeights = bodies.space != Space.XY;
        int count = 0;
        for (int span = 0; span < spans; span++) {
            for (int slot = index.spanStart(span), end = index.spanEnd(span); slot < end; slot++) {
                double du = packed[3 * slot] - u;
                double dv = packed[3 * slot + 1] - v;
                double squared = du * du + dv * dv;
                double ahead = du * facingU + dv * facingV;
                if (hasHeights) {
                    double dh = packed[3 * slot + 2] - h;
                    squared += dh * dh;
                    ahead += dh * facingH;
                }
                double margin = cone.margin(ahead, squared);
                // Counting by the sign bits avoids a branch that would be mispredicted for every third body.
                long signs = Double.doubleToRawLongBits(rangeSquared - squared) | Double.doubleToRawLongBits(margin);
                found[count] = sorted[slot];
                count += (int) (~signs >>> 63);
            }
        }
        out.size = count;
    }
}
