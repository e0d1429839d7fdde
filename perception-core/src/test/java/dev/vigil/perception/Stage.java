package dev.vigil.perception;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Space;
import dev.vigil.agent.Trait;
import dev.vigil.agent.Vec;
import dev.vigil.testkit.TestWorld;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A 2D world with a guard at the origin facing +X, a player, a curtain, and a log of what the senses report. */
final class Stage {
    static final Faction GUARDS = Faction.of("guards");
    static final Faction HEROES = Faction.of("heroes");
    static final Noise STEP = Noise.of("step");

    /** The actors that are behind a wall. */
    final Set<AiActor> hidden = new HashSet<>();

    final Perception perception;
    final AiWorld world;
    final TestWorld test;
    final ActorOf<AiActor> guard;
    final ActorOf<AiActor> player;
    int rays;
    private final List<String> log = new ArrayList<>();

    Stage() {
        this(Space.XY);
    }

    Stage(Space space) {
        perception = Perception.in(this::blocks).listen(event -> log.add(describe(event)));
        world = AiWorld.builder(space).with(perception).build();
        test = new TestWorld(world).dt(0.25);
        guard = add("guard", GUARDS, 0, 0);
        player = add("player", HEROES, 5, 0);
    }

    private boolean blocks(Sightline line) {
        rays++;
        assertThat(line.from()).isNotEqualTo(line.to());
        return hidden.contains(line.target());
    }

    static String describe(SenseEvent event) {
        return event.agent().world().time() + " " + event.phase() + " " + event.sense() + " " + event.target()
                + (event.loss() == null ? "" : " " + event.loss())
                + (event.phase() == SensePhase.EXPIRED ? " age " + event.age() : "");
    }

    ActorOf<AiActor> add(String name, Faction faction, double x, double y) {
        ActorOf<AiActor> actor = world.add(faction).named(name);
        move(actor, x, y);
        return actor;
    }

    static void move(AiActor actor, double x, double y) {
        actor.setPose(new Pose().at(x, y));
    }

    Memory give(Trait... senses) {
        return Memory.of(guard.possess(senses));
    }

    /** Runs up to and including the update at this time. */
    Stage until(double time) {
        test.run(time - world.time());
        return this;
    }

    Stage step() {
        test.step();
        return this;
    }

    List<String> take() {
        List<String> taken = new ArrayList<>(log);
        log.clear();
        return taken;
    }

    void expect(String... events) {
        assertThat(take()).containsExactly(events);
    }

    /** Does something to the agent of this id, if there is one, before an update. */
    static void to(TestWorld test, long id, int update, Consumer<Agent<?>> action) {
        test.before(
                update,
                () -> test.world().agents().stream()
                        .filter(agent -> agent.id() == id)
                        .forEach(action));
    }

    static Vec lastKnown(Memory memory, AiActor actor) {
        Vec at = new Vec();
        assertThat(memory.lastKnownPosition(actor, at)).isTrue();
        return at;
    }
}
