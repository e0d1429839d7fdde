package dev.vigil.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Key;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Pose;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.Space;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.combat.Combat;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Memory;
import dev.vigil.perception.Perception;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReloadTest {
    private static final DoubleKey MORALE = Key.number("morale");
    private static final String FIRST = """
            vigil: 1
            include: keys.yaml
            traits: [{sight: 8, fovDegrees: 90, forgetAfter: 60}]
            run: {work: old}
            """;

    private final Shelf shelf = new Shelf().put(Shelf.MAIN, FIRST).put("keys.yaml", "vigil: 1\nkeys: {morale: number}");
    private final Field field = new Field();
    private final List<String> calls = new ArrayList<>();
    private final LiveBehavior<Object> live;
    private final Agent<AiActor> agent;

    ReloadTest() {
        shelf.registry
                .behavior("work", "Logs its calls.")
                .from(Param.of("job", ValueTypes.NAME, "Its name."), this::work);
        live = shelf.loader.live(Shelf.MAIN);
        agent = live.current().possess(field.recruit());
        agent.board().set(MORALE, 7);
        field.run(1);
        calls.clear();
    }

    private Behavior<Object> work(String job) {
        return Behaviors.task(job, new Task<Object>() {
            @Override
            public void enter(TaskContext<Object> context) {
                calls.add("enter " + job);
            }

            @Override
            public Status tick(TaskContext<Object> context) {
                return Status.RUNNING;
            }

            @Override
            public void exit(TaskContext<Object> context, ExitReason reason) {
                calls.add("exit " + job);
            }
        });
    }

    private Reload edit(String from, String to) {
        shelf.put(Shelf.MAIN, FIRST.replace(from, to));
        Reload reload = live.reload(field.world);
        field.run(0.1);
        return reload;
    }

    private double sightRange() {
        return Memory.of(agent).sight().range();
    }

    @Test
    void agentsExitTheirTasksKeepWhatTheyKnowAndRestart() {
        Agent<AiActor> other = field.recruit().possess(Behaviors.idle());
        field.enemy.setPose(new Pose().at(-50, 0));
        field.run(1);
        shelf.put(Shelf.MAIN, FIRST.replace("old", "new").replace("sight: 8", "sight: 9"));
        Reload reload = live.reload(field.world, field.world);
        field.run(1);
        assertThat(reload.outcome()).isEqualTo(Reload.Outcome.SWAPPED);
        assertThat(reload.restartedCount()).isOne();
        assertThat(calls).containsExactly("exit old", "enter new");
        assertThat(agent.board().get(MORALE)).isEqualTo(7);
        assertThat(Memory.of(agent).knows(field.enemy)).isTrue();
        assertThat(sightRange()).isEqualTo(9);
        assertThat(other.isRunning("idle")).isTrue();
        assertThat(live.current().behavior()).isSameAs(agent.behavior());
    }

    @Test
    void nothingHappensUntilAFileChanges() {
        assertThat(edit("old", "old").outcome()).isEqualTo(Reload.Outcome.UNCHANGED);
        assertThat(calls).isEmpty();
        shelf.put("keys.yaml", "vigil: 1");
        assertThat(live.reload(field.world).outcome()).isEqualTo(Reload.Outcome.SWAPPED);
    }

    @Test
    void aBrokenEditIsReportedOnceAndTheOldBehaviorRunsOn() {
        assertThat(edit("work", "wrok").problems()).singleElement().asString().startsWith("main.yaml:4:7: ");
        assertThat(live.reload(field.world).outcome()).isEqualTo(Reload.Outcome.UNCHANGED);
        assertThat(edit("run: {work: old}", "").outcome()).isEqualTo(Reload.Outcome.REFUSED);
        shelf.registry.behavior("buggy", "Throws.").from(given -> work(calls.get(9)));
        assertThat(edit("{work: old}", "buggy").problems())
                .singleElement()
                .asString()
                .contains("threw", "IndexOutOfBounds");
        assertThat(edit("keys.yaml", "later.yaml").outcome()).isEqualTo(Reload.Outcome.REFUSED);
        assertThat(calls).isEmpty();
        assertThat(agent.isRunning("old")).isTrue();
        shelf.put("later.yaml", "vigil: 1");
        assertThat(live.reload(field.world).outcome()).isEqualTo(Reload.Outcome.SWAPPED);
    }

    @Test
    void anEditThatOneAgentDoesNotFitRestartsNone() {
        agent.add(Walk.speed(1));
        live.current().possess(field.recruit());
        field.run(0.1);
        calls.clear();
        shelf.put(Shelf.MAIN, FIRST.replace("{work: old}", "moveHome").replace("sight: 8", "sight: 9"));
        assertThat(live.reload(field.world).problems())
                .singleElement()
                .asString()
                .startsWith("main.yaml:4:1: ")
                .contains("Walk");
        field.run(0.1);
        assertThat(calls).isEmpty();
        assertThat(sightRange()).isEqualTo(8);
    }

    @Test
    void aKeyKeepsItsTypeInARunningWorldButNotItsDefault() {
        shelf.put("keys.yaml", "vigil: 1\nkeys: {morale: bool}");
        assertThat(edit("{work: old}", "{clear: morale}").problems())
                .singleElement()
                .asString()
                .startsWith("main.yaml:4:7: ")
                .contains("morale");
        for (int limit : new int[] {1, 9, 2}) {
            shelf.put("keys.yaml", "vigil: 1\nkeys: {fear: {number: " + limit + "}}");
            edit("{work: old}", "{selector: [{when: fear > 5, abort: both, run: {work: flee}}, {work: stay}]}");
            assertThat(agent.isRunning(limit > 5 ? "flee" : "stay")).isTrue();
        }
    }

    @Test
    void aSnapshotIsRestoredUnderALaterLoadOfTheSameFile() {
        byte[] saved = field.world.save();
        Field later = new Field();
        shelf.loader.load(Shelf.MAIN).possess(later.recruit());
        assertThat(later.world.restore(saved).isExact()).isTrue();
        assertThat(later.world.hash()).isEqualTo(field.world.hash());
    }

    @Test
    void aSnapshotFromAfterAReloadIsRestoredExactly() {
        edit("{work: old}", "{wait: 5}");
        edit("{work: old}", "{wait: 9}");
        long hash = field.world.hash();
        Behavior<?> latest = agent.behavior();
        byte[] saved = field.world.save();
        field.run(1);
        RestoreOptions version = new RestoreOptions().behaviors(live.current().behavior());
        assertThat(field.world.restore(saved, version).isExact()).isTrue();
        assertThat(field.world.hash()).isEqualTo(hash);
        assertThat(field.world.agents().get(0).behavior()).isSameAs(latest);
    }

    @Test
    void anAgentRestoredFromBeforeAReloadFollowsTheNextOne() {
        byte[] saved = field.world.save();
        edit("old", "new");
        field.world.restore(saved);
        assertThat(edit("old", "newest").restartedCount()).isOne();
    }

    @Test
    void aDeletedTraitStaysWithAWarningSoThatNewAgentsStillFit() {
        assertThat(edit("60}]\nrun: {work: old}", "60}, {walk: 2}]\nrun: moveHome")
                        .problems())
                .isEmpty();
        Reload reload = edit("{work: old}", "moveHome");
        assertThat(reload.outcome()).isEqualTo(Reload.Outcome.SWAPPED);
        assertThat(reload.problems()).singleElement().asString().contains("warning: 'walk' is gone from 'traits'");
        assertThat(live.current().possess(field.recruit()).isActive()).isTrue();
        assertThatIllegalStateException()
                .isThrownBy(() -> shelf.loader.load(Shelf.MAIN).possess(field.recruit()))
                .withMessageStartingWith("main.yaml:4:1: ")
                .withMessageEndingWith("add 'walk' under 'traits'");
    }

    @Test
    void anEditThatTheWorldRefusesLeavesNoNewTraitBehind() {
        shelf.put("keys.yaml", "vigil: 1\nkeys: {morale: bool}");
        assertThat(edit("60}]\nrun: {work: old}", "60}, {walk: 2}]\nrun: {clear: morale}")
                        .outcome())
                .isEqualTo(Reload.Outcome.REFUSED);
        assertThatIllegalStateException()
                .isThrownBy(() -> agent.requireFit(shelf.load("run: moveHome").behavior()))
                .withMessageContaining("Walk");
    }

    @Test
    void aKeyOfAnotherTypeIsRefusedAsThat() {
        shelf.put("keys.yaml", "vigil: 1\nkeys: {morale: bool}");
        assertThat(edit("{work: old}", "{clear: morale}").problems())
                .singleElement()
                .asString()
                .endsWith("a key cannot change its type in a running world");
    }

    @Test
    void anEditThatLacksOneTraitGivesNoneOfItsOthers() {
        AiWorld world = AiWorld.builder(Space.XY)
                .with(Perception.in(Occlusion.NONE))
                .with(Movement.on(Navigator.open(Space.XY)))
                .with(Combat.in(Occlusion.NONE))
                .build();
        live.current().possess(world.add(Faction.of("guards")));
        long hash = world.hash();
        String file = "vigil: 1\nkeys: {foe: actor}\ntraits: [{sight: 3}, %s]\nrun: {approach: foe}";
        String[][] edits = {{"{hearing: 5}, {fighter: 9}", "add 'walk'"}, {"{walk: 2}", "add 'fighter'"}};
        for (String[] edit : edits) {
            shelf.put(Shelf.MAIN, file.replace("%s", edit[0]));
            assertThat(live.reload(world).problems()).singleElement().asString().contains(edit[1]);
            assertThat(world.hash()).isEqualTo(hash);
        }
        shelf.put(Shelf.MAIN, file.replace("%s", "{walk: 2}, {fighter: 9}"));
        assertThat(live.reload(world).restartedCount()).isOne();
    }

    @Test
    void aTraitWhoseSystemIsMissingLeavesEveryAgentAsItWas() {
        long hash = field.world.hash();
        shelf.put(Shelf.MAIN, FIRST.replace("60}]", "60}, {walk: 2}, {fighter: 9}]"));
        assertThat(live.reload(field.world).problems())
                .singleElement()
                .asString()
                .contains("'fighter' needs the Combat system");
        assertThat(field.world.hash()).isEqualTo(hash);
    }

    @Test
    void agentsThatRunTheFileInsideAnotherBehaviorAreReported() {
        Behavior<Object> inner = Behaviors.named("shift", live.current().behavior());
        Behavior<Object> outer = Behaviors.named("day", Behaviors.sequence(Behaviors.waitSeconds(9), inner));
        field.recruit().possess(outer);
        field.recruit().possess(outer);
        field.recruit().possess(Behaviors.idle());
        assertThat(edit("old", "new").problems())
                .singleElement()
                .asString()
                .contains("warning: agents that run this inside 'day' keep the old version");
    }

    @Test
    void withoutCombatRulesAnEditToAPoolIsReportedOnce() {
        String pool = "vigil: 1\npools: {melee: {perTarget: 2}}";
        shelf.put("keys.yaml", pool);
        assertThat(live.reload(field.world).problems())
                .singleElement()
                .asString()
                .contains("'melee' is new");
        shelf.put("keys.yaml", pool.replace("2", "3"));
        assertThat(live.reload(field.world).problems())
                .singleElement()
                .asString()
                .startsWith("keys.yaml:2:9: warning: the pool 'melee' has changed");
        assertThat(edit("old", "new").problems()).isEmpty();
    }
}
