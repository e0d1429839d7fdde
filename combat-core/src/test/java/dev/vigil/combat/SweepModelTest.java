package dev.vigil.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.geometry.Rotation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the sweeps to a model that only samples, finely, and shares no geometry with them. */
class SweepModelTest {
    private static final double OPENS = 0.11;
    private static final double CLOSES = 0.29;
    private static final double BODY = 0.15;
    private static final double TALL = 1.6;
    private static final double RADIUS = 0.05;
    private static final double REACH = 2.5;
    /** The model cannot judge a graze closer than this. */
    private static final double DOUBT = 0.012;

    private enum Shape {
        SWING,
        THRUST,
        SOCKET
    }

    /** An attacker who walks and turns, among victims who run. Points are (forward, left, up) of the world's +X. */
    private static final class Scene {
        final Space space;
        final Shape shape;
        final double arc;
        final double yaw;
        final double spin;
        final double tilt;
        final Vec walk;
        final Vec[] starts = new Vec[14];
        final Vec[] runs = new Vec[14];
        double time;

        Scene(Space space, Shape shape, Random random) {
            this.space = space;
            this.shape = shape;
            arc = random.nextDouble(60, 340) * (random.nextBoolean() ? 1 : -1);
            yaw = random.nextDouble(-4, 4);
            spin = random.nextDouble(-3, 3);
            tilt = space == Space.XY ? 0 : random.nextDouble(-0.9, 0.9);
            walk = new Vec(random.nextDouble(-4, 4), random.nextDouble(-4, 4));
            for (int i = 0; i < starts.length; i++) {
                starts[i] = new Vec(
                        random.nextDouble(-3, 3),
                        random.nextDouble(-3, 3),
                        space == Space.XY ? 0 : random.nextDouble(-1.5, 1.5));
                runs[i] = new Vec(random.nextDouble(-6, 6), random.nextDouble(-6, 6));
            }
        }

        Vec inWorld(Vec point) {
            return space == Space.Y_UP ? new Vec(point.x, point.z, -point.y) : point;
        }

        double armAngle(double t) {
            return Math.toRadians(arc) * ((t - OPENS) / (CLOSES - OPENS) - 0.5);
        }

        /** A point of the blade's axis. The socket's arm turns in a tilted plane, about a shoulder off the middle. */
        Vec blade(double t, double out) {
            double angle = shape == Shape.THRUST ? 0 : armAngle(t);
            double lean = shape == Shape.SOCKET ? tilt : 0;
            double forward = out * Math.cos(angle);
            double left = out * Math.sin(angle) * Math.cos(lean) + (shape == Shape.SOCKET ? 0.3 : 0);
            double up = space == Space.XY ? 0 : 0.9 + out * Math.sin(angle) * Math.sin(lean);
            double turn = yaw + spin * t;
            return new Vec(
                            forward * Math.cos(turn) - left * Math.sin(turn),
                            forward * Math.sin(turn) + left * Math.cos(turn),
                            up)
                    .addScaled(walk, t);
        }

        void socket(SocketPose out) {
            Vec hand = inWorld(blade(time, 0.8));
            out.at(hand.x, hand.y, hand.z);
            if (space == Space.XY) {
                out.angleRadians(yaw + spin * time + armAngle(time));
                return;
            }
            Vec up = inWorld(new Vec(0, 0, 1));
            Rotation turn = new Rotation()
                    .about(up, armAngle(time))
                    .then(new Rotation().about(new Vec(1, 0), tilt))
                    .then(new Rotation().about(up, yaw + spin * time));
            out.rotation(-2 * turn.x, -2 * turn.y, -2 * turn.z, -2 * turn.w);
        }

        /** The least gap between the blade and each victim. */
        double[] gaps() {
            double[] gaps = new double[starts.length];
            Arrays.fill(gaps, Double.MAX_VALUE);
            for (int step = 0; step <= 500; step++) {
                double t = OPENS + (CLOSES - OPENS) * step / 500;
                Vec hilt = blade(t, shape == Shape.SOCKET ? 0.8 : 0);
                Vec tip = blade(t, (REACH - RADIUS) * (shape == Shape.THRUST ? step / 500.0 : 1));
                for (int i = 0; i < gaps.length; i++) {
                    double x = starts[i].x + runs[i].x * t;
                    double y = starts[i].y + runs[i].y * t;
                    for (int k = 0; k <= 50; k++) {
                        double dx = hilt.x + (tip.x - hilt.x) * k / 50 - x;
                        double dy = hilt.y + (tip.y - hilt.y) * k / 50 - y;
                        double z = hilt.z + (tip.z - hilt.z) * k / 50 - starts[i].z;
                        double dz = space == Space.XY ? 0 : Math.max(0, Math.abs(z - TALL / 2) - (TALL / 2 - BODY));
                        double squared = dx * dx + dy * dy + dz * dz;
                        gaps[i] = squared < gaps[i] ? squared : gaps[i];
                    }
                }
            }
            return Arrays.stream(gaps)
                    .map(squared -> Math.sqrt(squared) - BODY - RADIUS)
                    .toArray();
        }

        /** When each victim is hit, or NaN. */
        double[] play(int hertz) {
            double half = (REACH - RADIUS - 0.8) / 2;
            Strike strike = switch (shape) {
                case SWING -> Strike.swing(REACH, arc).radius(RADIUS);
                case THRUST -> Strike.thrust(REACH).radius(RADIUS);
                case SOCKET ->
                    Strike.colliders(
                            Collider.capsule("hand", RADIUS, half / 2).offset(half / 2, 0, 0),
                            Collider.capsule("hand", RADIUS, half).offset(half, 0, 0));
            };
            Ability attack = Ability.named("attack")
                    .windUp(OPENS)
                    .strike(CLOSES - OPENS, strike)
                    .recovery(0.1);
            Yard yard = new Yard(
                    space,
                    Combat.in(Occlusion.NONE)
                            .abilities(attack)
                            .socket("hand", AiActor.class, (pawn, out) -> socket(out)));
            List<AiActor> victims = new ArrayList<>();
            Arrays.stream(starts).forEach(start -> victims.add(yard.orc(0, 0, Yard.PLAIN.body(BODY, TALL))));
            for (int frame = 0; frame <= hertz / 2; frame++) {
                time = (double) frame / hertz;
                Pose pose = new Pose();
                pose.position.set(inWorld(new Vec().addScaled(walk, time)));
                pose.facing.set(inWorld(new Vec(Math.cos(yaw + spin * time), Math.sin(yaw + spin * time))));
                yard.hero.setPose(pose);
                for (int i = 0; i < starts.length; i++) {
                    pose.position.set(inWorld(new Vec().set(starts[i]).addScaled(runs[i], time)));
                    victims.get(i).setPose(pose);
                }
                if (frame == 0) {
                    yard.combat.use(yard.hero, attack);
                } else {
                    yard.world.update(1.0 / hertz);
                }
            }
            assertThat(yard.victims()).doesNotHaveDuplicates();
            double[] times = new double[starts.length];
            Arrays.fill(times, Double.NaN);
            yard.blows.forEach(blow -> times[victims.indexOf(blow.victim())] = blow.time());
            return times;
        }
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void everyRateHitsWhomTheModelHitsOnceAndAtTheSameTime(Space space) {
        for (Shape shape : Shape.values()) {
            int hit = 0;
            int missed = 0;
            for (int seed = 0; seed < 20; seed++) {
                Scene scene = new Scene(
                        space, shape, new Random(7919L * seed + shape.name().length()));
                double[] gaps = scene.gaps();
                double[] slow = scene.play(15);
                for (int hertz : new int[] {15, 60, 240}) {
                    double[] times = scene.play(hertz);
                    for (int i = 0; i < gaps.length; i++) {
                        String where =
                                shape + ", seed " + seed + ", victim " + i + " at " + hertz + " Hz, gap " + gaps[i];
                        assertThat(Double.isNaN(times[i])).as(where).isEqualTo(Double.isNaN(slow[i]));
                        if (gaps[i] < -DOUBT) {
                            assertThat(times[i])
                                    .as(where)
                                    .isBetween(OPENS, CLOSES)
                                    .isCloseTo(slow[i], within(0.002));
                            hit++;
                        } else if (gaps[i] > DOUBT) {
                            assertThat(times[i]).as(where).isNaN();
                            missed++;
                        }
                    }
                }
            }
            assertThat(hit).as("hits of %s", shape).isGreaterThan(15);
            assertThat(missed).isGreaterThan(300);
        }
    }
}
