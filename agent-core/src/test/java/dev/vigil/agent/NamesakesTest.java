package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.set;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.agent.Behaviors.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Behaviors of one name: each agent gets its own back, or the restore is refused. */
class NamesakesTest extends KernelFixture {
    private static final Behavior<Object> BRIEF = waitSeconds(1);
    private static final Behavior<Object> LONG = waitSeconds(5);
    private static final Behavior<Object> LOADS = action("act", c -> c.set(AMMO, 1));
    private static final Behavior<Object> FIRES = action("act", c -> c.set(AMMO, 0));

    private static Behavior<Object> guard(int post) {
        return named("guard", sequence(action("report", c -> c.set(AMMO, post)), idle()));
    }

    private static AiWorld running(List<Behavior<Object>> behaviors) {
        AiWorld made = builder().build();
        behaviors.forEach(behavior -> made.add(RED).possess(behavior));
        return made;
    }

    private static List<Behavior<?>> behaviors(AiWorld of) {
        return of.agents().stream().<Behavior<?>>map(Agent::behavior).toList();
    }

    private static RestoreOptions supplying(Behavior<?>... behaviors) {
        return new RestoreOptions().behaviors(behaviors);
    }

    static Stream<Arguments> twins() {
        return Stream.of(Arguments.of(BRIEF, LONG), Arguments.of(LOADS, FIRES), Arguments.of(guard(1), guard(2)));
    }

    @ParameterizedTest
    @MethodSource("twins")
    void aRollbackNeedsNoHelpWhateverBecameOfTheAgent(Behavior<Object> first, Behavior<Object> second) {
        List<Consumer<Agent<AiActor>>> fates = List.of(
                agent -> agent.setBehavior(first),
                Agent::release,
                agent -> agent.actor().remove(),
                agent -> {
                    agent.release();
                    agent.actor().possess(first);
                });
        for (Consumer<Agent<AiActor>> fate : fates) {
            use(builder());
            test.spawn(first);
            Agent<AiActor> agent = test.spawn(second);
            byte[] saved = test.step().world().save();
            fate.accept(agent);
            test.step();
            assertThat(world.restore(saved.clone()).notes()).isEmpty();
            assertThat(behaviors(world)).containsExactly(first, second);
            assertThat(world.save()).isEqualTo(saved);
            assertThat(world.restore(saved, supplying(first)).notes()).isEmpty();
            assertThat(behaviors(world)).containsExactly(first, second);
        }
    }

    @Test
    void twoTimelinesWithTheSameBytesKeepTheirOwnLambdas() {
        byte[] start = world.save();
        test.spawn(LOADS);
        byte[] loading = world.save();
        world.restore(start);
        test.spawn(FIRES);
        assertThat(world.save()).isEqualTo(loading);
        world.restore(loading);
        assertThat(behaviors(world)).containsExactly(LOADS);
        refused(() -> world.restore(loading.clone()), "Behaviors.named");
    }

    @Test
    void aBehaviorLastsAsLongAsItsSnapshotAndNoLonger() {
        Agent<AiActor> agent = started(guard(0));
        WeakReference<Behavior<?>> first = new WeakReference<>(agent.behavior());
        List<byte[]> kept = new ArrayList<>(List.of(world.save()));
        Runnable playOn = () -> {
            for (int post = 1; post <= 200; post++) {
                agent.setBehavior(guard(post));
                test.step().world().save();
            }
        };
        playOn.run();
        assertThat(world.restore(kept.get(0)).isExact()).isTrue();
        assertThat(agent.behavior() == first.get()).isTrue();

        WeakReference<byte[]> snapshot = new WeakReference<>(kept.remove(0));
        assertThat(Garbage.isCollected(snapshot)).isTrue();
        playOn.run();
        assertThat(Garbage.isCollected(first)).isTrue();
    }

    @Test
    void suppliedOnesAreMatchedByShapeAndSettingsInAnyOrder() {
        List<Behavior<Object>> all = List.of(
                sequence(BRIEF),
                sequence(LONG),
                sequence(BRIEF, idle()),
                sequence(set(AMMO, 1)),
                sequence(set(AMMO, 2)),
                sequence(waitUntil(AMMO.is(1))),
                sequence(waitUntil(AMMO.is(2))));
        byte[] saved = running(all).save();
        RestoreOptions backwards = new RestoreOptions();
        for (int i = all.size() - 1; i >= 0; i--) {
            backwards.behaviors(all.get(i));
        }
        assertThat(world.restore(saved, backwards).notes()).isEmpty();
        assertThat(behaviors(world)).isEqualTo(all);
        assertThat(world.save()).isEqualTo(saved);
    }

    @Test
    void oneThatIsMissingIsNotMadeUpForByItsNamesake() {
        byte[] saved = running(List.of(BRIEF, LONG)).save();
        refused(() -> world.restore(saved, supplying(BRIEF)), "'wait'", "actor 2", "RestoreOptions.behaviors");
    }

    @Test
    void oneOfTwoCanBeTunedButNotBoth() {
        byte[] saved = running(List.of(BRIEF, LONG)).save();
        Behavior<Object> longer = waitSeconds(6);
        refused(() -> world.restore(saved, supplying(longer, waitSeconds(2))), "Behaviors.named");
        RestoreReport report = world.restore(saved, supplying(longer, BRIEF));
        assertThat(behaviors(world)).containsExactly(BRIEF, longer);
        assertThat(report.restarted()).isEmpty();
        assertThat(report.notes()).singleElement().asString().startsWith("behavior 'wait': its settings");
    }

    @Test
    void thoseThatDifferInALambdaAreRefusedUnlessTheAgentsStillHaveThem() {
        byte[] saved = running(List.of(LOADS, FIRES)).save();
        refused(() -> builder().build().restore(saved, supplying(LOADS, FIRES)), "Behaviors.named");
        refused(() -> builder().build().restore(saved, supplying(LOADS)), "Behaviors.named");
        refused(() -> running(List.of(LOADS, LOADS)).restore(saved), "Behaviors.named");
        AiWorld rebuilt = running(List.of(LOADS, FIRES));
        assertThat(rebuilt.restore(saved).notes()).isEmpty();
        assertThat(behaviors(rebuilt)).containsExactly(LOADS, FIRES);
    }

    @Test
    void aLevelThatWasBuiltAgainDoesNotPassForOneWhoseAgentHadSwapped() {
        test.spawn(LOADS).setBehavior(FIRES);
        AiWorld rebuilt = running(List.of(LOADS));
        refused(() -> rebuilt.restore(world.save()), "Behaviors.named");
        assertThat(rebuilt.restore(world.save(), supplying(FIRES)).notes()).isEmpty();
        assertThat(rebuilt.save()).isEqualTo(world.save());
    }

    @Test
    void oneFromAFactoryServesAllThatItMade() {
        byte[] saved = running(List.of(guard(1), guard(1))).save();
        assertThat(world.restore(saved, supplying(guard(1))).notes()).isEmpty();
        assertThat(world.save()).isEqualTo(saved);
    }

    @Test
    void aLevelThatWasBuiltAgainCanBeLoadedASecondTimeAfterADeath() {
        byte[] saved = running(List.of(guard(1), guard(2))).save();
        List<Behavior<Object>> own = List.of(guard(1), guard(2));
        AiWorld rebuilt = running(own);
        rebuilt.restore(saved);
        rebuilt.actor(2).remove();
        assertThat(rebuilt.restore(saved).notes()).isEmpty();
        assertThat(behaviors(rebuilt)).isEqualTo(own);
    }

    @Test
    void anObjectsAddressInAConditionIsNoSetting() {
        ObjectKey<Object> thing = Key.object("thing", Object.class);
        byte[] saved = running(List.of(waitUntil(thing.is(new Object())))).save();
        assertThat(running(List.of(waitUntil(thing.is(new Object())))).save()).isEqualTo(saved);
    }
}
