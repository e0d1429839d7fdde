package dev.vigil.stored;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.set;
import static dev.vigil.agent.Behaviors.task;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.agent.Conditions.hasTag;
import static dev.vigil.bt.BehaviorTree.withService;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiEvent;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Blackboard;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.Codec;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Pose;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Status;
import dev.vigil.agent.Trait;
import dev.vigil.agent.Vec;
import dev.vigil.combat.AfterDeath;
import dev.vigil.combat.Combat;
import dev.vigil.combat.CombatTags;
import dev.vigil.combat.Fighter;
import dev.vigil.movement.GridDoor;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Movement;
import dev.vigil.perception.DamageSense;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Noise;
import dev.vigil.perception.Perception;
import dev.vigil.perception.Sight;
import dev.vigil.perception.Tracking;
import dev.vigil.statetree.StateTree;
import java.util.ArrayList;
import java.util.List;

/**
 * The game that saved {@code version-1-camp.snapshot}, with waiting events, trackers, unnamed behaviors, squads, every
 * type of key, a shut door and a corpse. It stands for a user's program, so it is never edited.
 */
final class VersionOneCamp {
    static final double STEP = 1.0 / 30;

    enum Mood {
        CALM,
        ANGRY
    }

    record Loot(int gold) {}

    static final Faction GOBLINS = Faction.of("goblins");
    static final Faction HEROES = Faction.of("heroes");
    static final Faction TRADERS = Faction.of("traders");

    static final GameTag COIN = GameTag.of("loot.coin");
    static final GameTag CLOAKED = GameTag.of("status.cloaked");
    static final GameTag CHIEF = GameTag.of("rank.chief");

    static final ActorKey TARGET = Key.actor("target");
    static final ActorKey RIVAL = Key.actor("rival");
    static final PointKey CLUE = Key.point("clue");
    static final BoolKey AWAKE = Key.bool("awake");
    static final IntKey ACQUIRED = Key.integer("acquired");
    static final DoubleKey FEAR = Key.number("fear");
    static final ObjectKey<String> DID = Key.string("did");
    static final ObjectKey<Mood> MOOD = Key.enumeration("mood", Mood.class);
    static final ObjectKey<Loot> LOOT = Key.object("loot", Loot.class);
    static final ObjectKey<Long> DEBT = Key.object("debt", Long.class);
    static final ObjectKey<Float> LUCK = Key.object("luck", Float.class);
    static final ObjectKey<GameTag> BADGE = Key.object("badge", GameTag.class);
    static final ObjectKey<Faction> ORIGIN = Key.object("origin", Faction.class);
    static final PointKey RALLY = Key.point("rally").shared();
    static final IntKey RATIONS = Key.integer("rations").shared();
    static final ActorKey QUARRY = Key.actor("quarry").shared();

    private static final Sight EYES = Sight.range(6).fovDegrees(360).forgetAfter(30);

    private static final Behavior<Object> COUNT_TARGETS = task("count targets", context -> {
        while (context.nextEvent(Tracking.TARGET_ACQUIRED) != null) {
            context.set(ACQUIRED, context.get(ACQUIRED) + 1);
        }
        return context.sleepUntil(Tracking.TARGET_ACQUIRED);
    });

    private static final Behavior<Object> PLAIN = named("plain", withService(Tracking.target(TARGET), COUNT_TARGETS));

    private static final Behavior<Object> PICKY = named(
            "picky",
            withService(
                    Tracking.target(TARGET)
                            .clue(CLUE)
                            .through(Sight.SENSE, DamageSense.SENSE)
                            .ignoring(CLOAKED)
                            .choosing((memory, candidate) -> memory.distanceTo(candidate)),
                    COUNT_TARGETS));

    private static final Behavior<Object> DOZE = StateTree.named("doze")
            .state("asleep", s -> s.run(idle()).on(Hearing.HEARD).goTo("roused"))
            .state("roused", s -> s.run(idle()))
            .build();

    private static final Behavior<Object> JUMPY = StateTree.named("jumpy")
            .state(
                    "startled",
                    s -> s.run(idle())
                            .on(Hearing.HEARD)
                            .restart()
                            .goTo("startled")
                            .on(COIN)
                            .goTo("bribed"))
            .state("bribed", s -> s.run(idle()))
            .build();

    private static final Behavior<Object> MORTAL = StateTree.named("mortal")
            .state("dead", s -> s.enterIf(hasTag(CombatTags.DEAD)).terminal())
            .state("alive", s -> s.run(idle()))
            .build();

    /** What the clerk and the eavesdropper have read from their queues, in order. The game does not save it. */
    final List<String> coins = new ArrayList<>();

    final GridNavigator level = new GridNavigator(GridMap.ofRows("""
            ..........#...................
            ..........#...................
            ..............................
            ..........#...................
            ..........#...................
            """), Space.XY);

    final GridDoor door = level.door(10, 2);
    final Perception perception = Perception.in(level);
    final Combat combat = Combat.in(level);
    final AiWorld world = AiWorld.builder(Space.XY)
            .seed(2)
            .codec("loot", Loot.class, new LootCodec())
            .with(perception)
            .with(Movement.on(level))
            .with(combat)
            .build();

    /** Places the cast, as a level does before a save is loaded into it. */
    VersionOneCamp() {
        place("knight", HEROES, 3.5, 2.5);
        place("ranger", HEROES, 6.5, 2.5);
        place("lurker", HEROES, 11.5, 2.5);
        place("drummer", HEROES, 27.5, 2.5);
        combat.enlist(place("squire", HEROES, 20.5, 2.5), Fighter.health(10));

        spawn("plain", 1.5, 2.5, PLAIN, EYES);
        spawn("picky", 1.5, 3.5, PICKY, EYES, DamageSense.create());
        spawn("doorman", 9.5, 2.5, idle(), EYES);
        spawn("mourner", 19.5, 2.5, PLAIN, EYES);
        spawn("clerk", 28.5, 0.5, countCoins());
        spawn("eavesdropper", 28.5, 1.5, withService(countCoins(), DOZE), Hearing.range(5));
        spawn("sentinel", 28.5, 2.5, JUMPY, Hearing.range(5));
        spawn("cook", 28.5, 3.5, sequence(waitSeconds(4), set(DID, "cooked"), idle()));
        spawn("smith", 28.5, 4.5, sequence(waitSeconds(0.5), waitSeconds(5.5), set(DID, "forged"), idle()));
        spawn("fallen", 15.5, 0.5, MORTAL, EYES, Fighter.health(10).afterDeath(AfterDeath.KEEP_AGENT));
    }

    /** All that happened before the save. */
    void play() {
        world.setAttitude(GOBLINS, TRADERS, Attitude.NEUTRAL);
        door.close();
        run(30);

        combat.kill(actor("fallen"), actor("squire"));
        combat.kill(actor("squire"), actor("mourner"));
        actor("cook").addTag(CHIEF);
        actor("lurker").addTag(CLOAKED);
        actor("smith").setFaction(TRADERS);
        fillBoard(agent("cook").board());
        formSquads();
        run(10);

        // Events pile up for one who thinks seldom, and for one who takes a transition for each noise.
        agent("eavesdropper").thinkEvery(4);
        for (int beat = 1; beat <= 20; beat++) {
            for (String sound : List.of("drum", "step", "song")) {
                perception.emit(Noise.of(sound).decibels(80, 1), actor("drummer"));
            }
            run(1);
            if (beat == 10) {
                agent("eavesdropper").send(COIN).actor(actor("drummer")).number(9);
            }
        }
        agent("sentinel").send(COIN);
        for (int coin = 1; coin <= 5; coin++) {
            agent("clerk")
                    .send(COIN)
                    .actor(actor("knight"))
                    .at(new Vec(coin, 1))
                    .number(coin)
                    .object(new Loot(10 * coin))
                    .because("{actor} paid");
        }
    }

    private void fillBoard(Blackboard board) {
        board.set(AWAKE, true);
        board.set(ACQUIRED, -7);
        board.set(FEAR, 0.25);
        board.expireAfter(FEAR, 3);
        board.set(CLUE, new Vec(4, 5, 6));
        board.set(RIVAL, actor("smith"));
        board.set(DID, "nothing");
        board.set(MOOD, Mood.ANGRY);
        board.set(LOOT, new Loot(12));
        board.set(DEBT, 1L << 40);
        board.set(LUCK, 0.5f);
        board.set(BADGE, CHIEF);
        board.set(ORIGIN, TRADERS);
    }

    private void formSquads() {
        agent("picky").setSquad(world.squad("gate"));
        agent("plain").setSquad(world.squad("gate"));
        agent("plain").board().set(RALLY, new Vec(2, 2));
        agent("plain").board().set(QUARRY, actor("knight"));
        agent("plain").board().expireAfter(QUARRY, 3);
        agent("cook").setSquad(world.squad("kitchen"));
        agent("fallen").setSquad(world.squad("kitchen"));
        world.squad("kitchen").board().set(RATIONS, 3);
        world.squad("reserve").board().set(RATIONS, 40);
    }

    private Behavior<Object> countCoins() {
        return task("count coins", context -> {
            AiEvent coin = context.nextEvent(COIN);
            if (coin == null) {
                return context.sleepUntil(COIN);
            }
            Vec place = new Vec();
            String where = coin.point(place) ? " at " + (int) place.x + " with " + coin.object(Loot.class) : "";
            coins.add((int) coin.number() + " from " + coin.actor().name() + where);
            return Status.RUNNING;
        });
    }

    void run(int updates) {
        for (int update = 0; update < updates; update++) {
            world.update(STEP);
        }
    }

    private ActorOf<AiActor> place(String name, Faction faction, double x, double y) {
        ActorOf<AiActor> actor = world.add(faction).named(name);
        actor.setPose(new Pose().at(x, y));
        return actor;
    }

    private void spawn(String name, double x, double y, Behavior<Object> behavior, Trait... traits) {
        place(name, GOBLINS, x, y).possess(behavior, traits);
    }

    AiActor actor(String name) {
        return world.actors().stream()
                .filter(actor -> actor.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    Agent<?> agent(String name) {
        return actor(name).agent();
    }

    private static final class LootCodec implements Codec<Loot> {
        @Override
        public void write(Loot loot, SnapshotWriter out) {
            out.writeInt(loot.gold());
        }

        @Override
        public Loot read(SnapshotReader in) {
            return new Loot(in.readInt());
        }
    }
}
