package dev.vigil.perception;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.List;

/**
 * Runs sight for the observers that have a {@link Gaze}. It first makes the tests that need no ray for all of them, so
 * that the rays can go to the pairs that need them most.
 */
final class GazePass {
    final RayQueue rays;
    boolean atThinkRate;
    /** How many observers have a gaze. */
    private int count;

    private final Perception perception;
    private final Bodies bodies;
    private final Scene scene;
    private final Eye eye;
    private final IntList.Order byId;
    private final IntList candidates = new IntList();
    private final Axes axes = new Axes();

    GazePass(Perception perception, Scene scene, Eye eye) {
        this.perception = perception;
        this.scene = scene;
        this.eye = eye;
        bodies = perception.bodies;
        byId = bodies::precedes;
        rays = new RayQueue(bodies, eye);
    }

    private boolean needsGaze(Sight sight) {
        return !sight.field.isPlain || atThinkRate || (rays.isCapped() && eye.castsRays(sight));
    }

    /** Tests every pair of the observers that are due. Memory does not change until {@link #conclude}. */
    void survey(List<Channel> eyes, IntList due, double dt, long now) {
        for (int i = 0; count > 0 && i < due.size; i++) {
            Gaze gaze = eyes.get(due.items[i]).gaze;
            if (gaze != null) {
                gaze.seconds = atThinkRate ? perception.turnOf(gaze.channel.agent) : dt;
                if (gaze.seconds > 0 && gaze.channel.on && scene.isPlaced(gaze.channel.self)) {
                    survey(gaze, now);
                }
            }
        }
        rays.serve(now);
    }

    /** Gives each observer that needs one a gaze. */
    void enlist(List<Channel> eyes) {
        count = 0;
        for (int i = 0; i < eyes.size(); i++) {
            Channel channel = eyes.get(i);
            if (channel.gaze == null && needsGaze((Sight) channel.trait)) {
                channel.gaze = new Gaze(channel);
                channel.copySightings();
            }
            count += channel.gaze == null ? 0 : 1;
        }
    }

    private void survey(Gaze gaze, long now) {
        Sight sight = gaze.sight();
        eye.aim(gaze.channel.self, sight);
        axes.turnTo(eye.facing);
        scene.search(eye, gaze.channel, candidates);
        pairUp(gaze);
        for (Pair pair = gaze.first; pair != null; pair = pair.next) {
            try {
                screen(gaze.channel, sight, pair);
            } catch (Throwable thrown) {
                gaze.failure = thrown;
                pair.loss = Loss.OUT_OF_VIEW;
            }
            if (pair.loss == null) {
                rays.ask(gaze, pair, now);
            } else {
                pair.leaveZones();
            }
        }
    }

    /** Makes sure of a pair for each candidate, and for each actor in sight. */
    private void pairUp(Gaze gaze) {
        Channel channel = gaze.channel;
        for (int entry = channel.start; entry < channel.end(); entry++) {
            if (channel.isHeld(entry)) {
                candidates.add(channel.body(entry));
            }
        }
        candidates.sort(byId);
        Pair before = null;
        for (int i = 0; i < candidates.size; i++) {
            int body = candidates.items[i];
            Pair pair = gaze.after(before);
            while (pair != null && bodies.precedes(pair.body, body)) {
                before = pair;
                pair = pair.next;
            }
            if (body != channel.self && (pair == null || pair.body != body)) {
                gaze.insert(before, perception.pairs.take(body));
            }
        }
    }

    /** Fills in all that a pair needs no ray for. */
    private void screen(Channel channel, Sight sight, Pair pair) {
        int body = pair.body;
        pair.loss = scene.rulesOut(channel, sight, body);
        if (pair.loss != null) {
            return;
        }
        boolean seen = channel.isHolding(body);
        double visibility = sight.acuity.heedsVisibility ? bodies.appearances.visibility(body) : 1;
        Loss reason = Loss.OUT_OF_RANGE;
        pair.points = 0;
        pair.rate = 0;
        pair.distanceSquared = Double.MAX_VALUE;
        for (int i = 0, count = eye.pointCount(body); i < count; i++) {
            double squared = eye.focus(sight, body, i);
            double rate = rateInZones(sight, seen, visibility, squared);
            if (rate < 0) {
                reason = squared > sight.cone.loseRangeSquared ? reason : Eye.further(reason, Loss.OUT_OF_VIEW);
            } else if (rate == 0 || sight.acuity.isFooled(bodies.appearances.concealment(body), squared)) {
                reason = Loss.HIDDEN;
            } else {
                pair.points |= 1 << i;
                pair.rate = Math.max(pair.rate, rate);
                pair.distanceSquared = Math.min(pair.distanceSquared, squared);
            }
        }
        pair.loss = pair.points == 0 ? reason : null;
    }

    /** The highest rate of the zones that hold the point in focus; negative if none does. */
    private double rateInZones(Sight sight, boolean seen, double visibility, double squared) {
        Vec to = eye.toPoint;
        double forward = to.dot(axes.forward);
        double side = to.dot(axes.side);
        double up = to.dot(axes.up);
        double best = -1;
        for (Zone zone : sight.field.zones) {
            Offset offset = zone.offset;
            double above = bodies.space == Space.XY ? 0 : up - offset.height();
            if ((seen || !zone.onlyKeeps)
                    && zone.volume.contains(forward - offset.forward(), side - offset.side(), above)) {
                double rate = seen ? Double.POSITIVE_INFINITY : zone.rate(squared, bodies.space);
                if (rate == Double.POSITIVE_INFINITY) {
                    return rate;
                }
                best = Math.max(best, rate * visibility);
            }
        }
        return best;
    }

    /** Changes one observer's memory by what the survey found. */
    void conclude(Gaze gaze, long now) {
        Channel channel = gaze.channel;
        if (channel.on && scene.isPlaced(channel.self)) {
            if (gaze.seconds == 0) {
                return;
            }
            gaze.conclude(gaze.seconds, now);
        } else {
            Loss why = channel.on ? Loss.OWN_POSE_INVALID : Loss.SENSE_OFF;
            channel.loseAll(why, 0, now);
            gaze.dropAll(why);
        }
        if (!needsGaze(gaze.sight())) {
            gaze.dropAll(Loss.OUT_OF_VIEW);
            channel.gaze = null;
            channel.followSightings(now);
            count--;
        }
        Throwable failure = gaze.failure;
        if (failure != null) {
            gaze.failure = null;
            perception.blameOnce(channel.agent, "the occlusion test or a zone's shape", failure);
        }
    }
}
