package dev.vigil.examples.stealth;

import static dev.vigil.agent.Behaviors.action;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.ActorOf;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Pose;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Movement;
import dev.vigil.perception.Concealment;
import dev.vigil.perception.Noise;
import dev.vigil.perception.Perception;
import org.jspecify.annotations.Nullable;

/**
 * The rules: running is loud, grass conceals, a ladder leads out of reach, and a blow counts. They hold whoever moves the
 * intruder, a script or a person. It is a system so that its state goes into the world's snapshot and hash.
 */
public final class Game extends AiSystem {
    public static final Faction GUARDS = Faction.of("guards");
    public static final Faction CIVILIANS = Faction.of("civilians");
    static final Faction INTRUDERS = Faction.of("intruders");

    // These are in cells a second.
    public static final double SNEAK_SPEED = 1.5;
    public static final double RUN_SPEED = 5;

    static final Noise SNEAKING = Noise.of("sneaking").decibels(28, 1);
    static final Noise RUNNING = Noise.of("running").decibels(46, 1);
    static final Noise STONE = Noise.of("stone").decibels(46, 1);

    /** A stride that is faster than this is heard as running. */
    private static final double LOUD_SPEED = 2;

    private static final double STRIDE_SECONDS = 0.25;
    private static final double WALL_DECIBELS = 12;
    /** How near to a ladder's end one has to stand to climb it. */
    private static final double LADDER_REACH = 0.5;

    private final Level level;
    private final Perception perception;
    private final ActorOf<AiActor> intruder;
    private final Pose pose = new Pose();

    private final Vec lastFootfall = new Vec();
    private double lastFootfallTime;
    private int blows;

    /** Builds a world with the intruder in it, and nobody else yet. */
    public Game(Level level, Pose start, long seed) {
        super("stealth game");
        this.level = level;
        GridNavigator grid = level.grid();
        perception = Perception.in(grid).wallLoss(line -> grid.blocks(line) ? WALL_DECIBELS : 0);
        AiWorld world = AiWorld.builder(Space.XY)
                .seed(seed)
                .with(this)
                .with(perception)
                .with(Movement.on(grid))
                .build();
        world.setAttitude(GUARDS, CIVILIANS, Attitude.NEUTRAL);
        intruder = world.add(INTRUDERS).named("intruder");
        intruder.setPose(start);
        lastFootfall.set(start.position);
    }

    /** A task that lands a blow on the actor in a key. */
    static Behavior<Object> strike(ActorKey target) {
        return action("strike", context -> context.world().system(Game.class).hit(context.get(target)));
    }

    public ActorOf<AiActor> intruder() {
        return intruder;
    }

    /** How many the intruder has taken. */
    public int blows() {
        return blows;
    }

    boolean isUpTheLadder() {
        Vec here = intruder.position(pose.position);
        return level.ladders().stream().anyMatch(ladder -> here.distanceTo(ladder.top()) < LADDER_REACH);
    }

    public boolean canClimb() {
        return otherEndOfLadder() != null;
    }

    public void throwStone(Vec landing) {
        perception.emit(STONE, landing, intruder);
    }

    /** Takes the intruder up a ladder from its foot, or down from its top. Anywhere else it does nothing. */
    public void climb() {
        Vec end = otherEndOfLadder();
        if (end != null) {
            lastFootfall.set(pose.position.set(end));
            intruder.facing(pose.facing);
            intruder.setPose(pose);
        }
    }

    private @Nullable Vec otherEndOfLadder() {
        Vec here = intruder.position(pose.position);
        for (int i = 0; i < level.ladders().size(); i++) {
            Level.Ladder ladder = level.ladders().get(i);
            if (here.distanceTo(ladder.foot()) <= LADDER_REACH) {
                return ladder.top();
            }
            if (here.distanceTo(ladder.top()) < LADDER_REACH) {
                return ladder.foot();
            }
        }
        return null;
    }

    private void hit(@Nullable AiActor victim) {
        if (intruder.equals(victim)) {
            blows++;
        }
    }

    /** Runs before the senses do, since the game is installed first. */
    @Override
    protected void sense() {
        Vec here = intruder.position(pose.position);
        perception.setConcealed(intruder, Concealment.COVER, level.isGrass(here));

        // Footfalls keep to the clock, and so do not depend on the frame rate.
        double now = world().time();
        if (Math.floor(now / STRIDE_SECONDS) > Math.floor(lastFootfallTime / STRIDE_SECONDS)) {
            double speed = here.distanceTo(lastFootfall) / (now - lastFootfallTime);
            if (speed > 0) {
                perception.emit(speed > LOUD_SPEED ? RUNNING : SNEAKING, intruder);
            }
            lastFootfall.set(here);
            lastFootfallTime = now;
        }
    }

    @Override
    protected void save(SnapshotWriter out) {
        out.writeVec(lastFootfall);
        out.writeDouble(lastFootfallTime);
        out.writeInt(blows);
    }

    @Override
    protected Runnable load(SnapshotReader in) {
        Vec footfall = in.readVec(new Vec());
        double time = in.readDouble();
        int taken = in.readInt();
        in.require(footfall.isFinite() && Double.isFinite(time) && time >= 0, "last footfall");
        in.require(taken >= 0, "number of blows");
        return () -> {
            lastFootfall.set(footfall);
            lastFootfallTime = time;
            blows = taken;
        };
    }
}
