package dev.vigil;

import static dev.vigil.agent.Behaviors.fail;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.succeed;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.bt.BehaviorTree.dynamic;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.shuffledSelector;
import static dev.vigil.bt.BehaviorTree.shuffledSequence;
import static dev.vigil.bt.BehaviorTree.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.Space;
import dev.vigil.agent.internal.util.Checksum;
import dev.vigil.bt.Abort;
import dev.vigil.perception.Perception;
import dev.vigil.perception.Sight;
import dev.vigil.perception.Tracking;
import dev.vigil.statetree.StateTree;
import dev.vigil.utility.Brain;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Nodes that keep an index in a slot refuse a snapshot in which it points at the wrong thing. */
class DamagedSlotsTest {
    private static final ObjectKey<String> PICK = Key.object("pick", String.class);
    private static final Behavior<Object> WAIT = waitSeconds(0.15);
    private static final int HEADER = 12;
    /** A snapshot writes 0, -1, 1, 3 and 63 like this. */
    private static final byte[] NUMBERS = {0, 1, 2, 6, 126};

    static Stream<Behavior<Object>> behaviors() {
        return Stream.of(
                sequence(succeed(), WAIT),
                selector(when(PICK.isUnset(), Abort.BOTH, idle()), WAIT),
                shuffledSelector(fail(), WAIT, fail()),
                shuffledSequence(succeed(), WAIT, succeed()),
                dynamic(PICK, idle(), named("nap", WAIT)),
                StateTree.named("states")
                        .state("start", s -> s.run(succeed()).onDone().goTo("nap"))
                        .state("nap", s -> s.run(WAIT).onDone().goTo("rest"))
                        .state("rest", s -> s.run(WAIT))
                        .build(),
                Brain.named("brain")
                        .action("rest", idle(), action -> action.weight(0.1))
                        .action("nap", WAIT, action -> action.weight(1))
                        .build(),
                Tracking.target(Key.actor("target")));
    }

    @ParameterizedTest
    @MethodSource("behaviors")
    void aWrongIndexIsRefusedOrHarmless(Behavior<Object> behavior) {
        AiWorld world =
                AiWorld.builder(Space.XY).with(Perception.in(Occlusion.NONE)).build();
        world.add(Faction.of("folk")).possess(behavior, Sight.range(1)).board().set(PICK, "nap");
        world.update(0.1);
        byte[] good = world.save();
        int end = good.length - Long.BYTES;
        List<String> refusals = new ArrayList<>();
        for (int at = HEADER; at < end; at++) {
            for (byte number : NUMBERS) {
                byte[] bytes = good.clone();
                bytes[at] = number;
                ByteBuffer.wrap(bytes).putLong(end, Checksum.of(bytes, end));
                try {
                    world.restore(bytes);
                } catch (SnapshotException refusal) {
                    refusals.add(refusal.getMessage());
                    continue;
                }
                runOn(world);
            }
        }
        assertThat(refusals).anyMatch(cause -> cause.contains("bad state of '" + behavior.name()));
    }

    private static void runOn(AiWorld world) {
        for (int update = 0; update < 2; update++) {
            for (Agent<?> agent : world.agents()) {
                assertThat(agent.explain()).doesNotContain(" threw ");
            }
            world.update(0.2);
        }
    }
}
