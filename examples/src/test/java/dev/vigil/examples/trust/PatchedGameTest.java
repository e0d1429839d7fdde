package dev.vigil.examples.trust;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.succeed;
import static dev.vigil.agent.Behaviors.versioned;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.NodeState;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.RestoreReport;
import dev.vigil.agent.Vec;
import dev.vigil.combat.Abilities;
import dev.vigil.combat.Combat;
import dev.vigil.combat.circle.CombatCircle;
import dev.vigil.combat.token.Tokens;
import dev.vigil.examples.cli.Registered;
import dev.vigil.examples.stage.Example;
import dev.vigil.examples.stage.TakesBrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Saves from all through each example's story, loaded after its behaviors were edited. */
@Tag(Runs.SMALL_HEAP)
class PatchedGameTest {
    private static final int SAVES = Runs.THOROUGH ? 60 : 3;
    private static final int UPDATES_BETWEEN_SAVES = Runs.THOROUGH ? 17 : 71;

    private static final Pattern TOP_BEHAVIOR = Pattern.compile("(?m)^run:\\n((?: .*\\n)+)");
    private static final Pattern SECONDS = Pattern.compile("\\b(wait|lookAround|wander): (\\d)");

    @ParameterizedTest
    @MethodSource(Registered.EXAMPLES)
    void agentsOfAnEditedBehaviorRestartAmongOthersThatGoOn(Example example) {
        AiWorld world = Runs.shared(example);
        List<Behavior<?>> originals = behaviors(world);
        RestoreOptions unedited = new RestoreOptions().behaviors(originals.toArray(Behavior<?>[]::new));
        int turn = 0;
        for (byte[] save : saves(world)) {
            world.restore(save, unedited);
            Map<Long, List<String>> known = knowledge(world);
            Behavior<?> original = originals.get(turn % originals.size());
            List<Agent<?>> affected = new ArrayList<>(world.agents());
            affected.removeIf(agent -> agent.behavior() != original);
            Behavior<?> edited =
                    turn++ / originals.size() % 2 == 0 ? withAStepBefore(original) : versioned(2, original);

            RestoreReport report = world.restore(save, new RestoreOptions().behaviors(edited));

            assertThat(report.restarted()).isEqualTo(affected);
            assertRestarted(world, report, known);
            world.restore(save, unedited);
        }
    }

    private static <P> Behavior<P> withAStepBefore(Behavior<P> behavior) {
        return named(behavior.name(), sequence(succeed(), behavior));
    }

    /** With nothing left to do, whatever an agent still does or holds was left behind by a task that is gone. */
    @ParameterizedTest
    @MethodSource(Registered.EXAMPLES)
    void nothingOutlivesTheTasksThatAnEditTookAway(Example example) {
        AiWorld world = Runs.shared(example);
        List<Behavior<?>> originals = behaviors(world);
        RestoreOptions gutted = new RestoreOptions();
        originals.forEach(original -> gutted.behaviors(named(original.name(), idle())));
        for (byte[] save : saves(world)) {
            RestoreReport report = world.restore(save, gutted);

            assertThat(report.restarted()).isEqualTo(world.agents());
            assertThat(world.leaseCount()).isZero();
            report.restarted().forEach(PatchedGameTest::assertHoldsNothing);
            Runs.step(world, 2 * Runs.HZ);
            List<String> places = places(report.restarted());
            Runs.step(world, 1);
            assertThat(places(report.restarted())).isEqualTo(places);
        }
    }

    @ParameterizedTest
    @MethodSource(Brains.EXAMPLES)
    void aFileWithNewNumbersGoesOnAndOneWithANewStepRestarts(TakesBrain<?> example) {
        AiWorld world = Runs.stage(Brains.edited(example, text -> text));
        Behavior<?> original = Brains.load(example, text -> text).behavior();
        Behavior<?> tuned =
                Brains.load(example, text -> replace(SECONDS, text, "$1: 1$2")).behavior();
        UnaryOperator<String> newStep = text -> {
            Matcher top = TOP_BEHAVIOR.matcher(text);
            assertThat(top.find()).isTrue();
            String steps = "run:\n  name: " + original.name() + "\n  sequence:\n  - {wait: 0.1}\n  -\n"
                    + top.group(1).indent(2);
            return replace(TOP_BEHAVIOR, text, Matcher.quoteReplacement(steps));
        };
        AiWorld patched = Runs.stage(Brains.edited(example, newStep));
        RestoreOptions edited =
                new RestoreOptions().behaviors(Brains.load(example, newStep).behavior());

        for (byte[] save : saves(world)) {
            world.restore(save, new RestoreOptions().behaviors(original));
            long hash = world.hash();
            Map<Long, List<String>> known = knowledge(world);
            List<Long> users = world.agents().stream()
                    .filter(agent -> agent.behavior() == original)
                    .map(Agent::id)
                    .toList();
            assertThat(world.restore(save, new RestoreOptions().behaviors(tuned))
                            .notes())
                    .singleElement()
                    .asString()
                    .contains("its settings");
            assertThat(world.hash()).isEqualTo(hash);
            Runs.step(world, Runs.HZ);

            RestoreReport report = patched.restore(save, edited);
            assertThat(report.restarted()).extracting(Agent::id).isEqualTo(users);
            assertRestarted(patched, report, known);
        }
    }

    private static String replace(Pattern pattern, String text, String with) {
        String edited = pattern.matcher(text).replaceAll(with);
        assertThat(edited).as("the file, edited at %s", pattern).isNotEqualTo(text);
        return edited;
    }

    private static void assertRestarted(AiWorld world, RestoreReport report, Map<Long, List<String>> known) {
        assertThat(report.notes()).hasSameSizeAs(report.restarted());
        assertThat(knowledge(world)).isEqualTo(known);
        for (Agent<?> agent : report.restarted()) {
            assertThat(report.notes()).anyMatch(note -> note.startsWith(agent + ": "));
            assertThat(agent.inspect().nodes()).noneMatch(NodeState::isRunning);
            assertHoldsNothing(agent);
        }

        // It is a world like any other: it goes on, and its own saves are exact.
        byte[] again = world.save();

        long future = Runs.step(world, 2 * Runs.HZ);
        Runs.lookAt(world);
        assertThat(world.restore(again).notes()).isEmpty();
        assertThat(Runs.step(world, 2 * Runs.HZ)).isEqualTo(future);
    }

    private static void assertHoldsNothing(Agent<?> agent) {
        AiWorld world = agent.world();
        if (world.hasSystem(Combat.class) && world.system(Combat.class).isFighter(agent.actor())) {
            assertThat(world.system(Combat.class).active(agent.actor()))
                    .as("%s's ability", agent)
                    .isNull();
            assertThat(agent.board().isSet(Abilities.ACTIVE)).isFalse();
        }
        if (world.hasSystem(Tokens.class)) {
            assertThat(world.system(Tokens.class).explain(agent.actor())).doesNotContain("granted", "waiting");
        }
        if (world.hasSystem(CombatCircle.class)) {
            assertThat(world.system(CombatCircle.class).sectorOf(agent.actor())).isNegative();
        }
    }

    private static List<byte[]> saves(AiWorld world) {
        List<byte[]> saves = new ArrayList<>();
        while (saves.size() < SAVES) {
            Runs.step(world, UPDATES_BETWEEN_SAVES);
            saves.add(world.save());
        }
        return saves;
    }

    private static List<Behavior<?>> behaviors(AiWorld world) {
        return world.agents().stream()
                .<Behavior<?>>map(Agent::behavior)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** Each agent's board and memories, but for the key that says which ability is in use. */
    private static Map<Long, List<String>> knowledge(AiWorld world) {
        Map<Long, List<String>> all = new TreeMap<>();
        for (Agent<?> agent : world.agents()) {
            List<String> facts = new ArrayList<>();
            agent.inspect().board().stream()
                    .filter(entry -> !entry.keyName().equals(Abilities.ACTIVE.name()))
                    .filter(entry -> !entry.value().equals("unset"))
                    .forEach(entry -> facts.add(entry.toString()));
            List<AiActor> others = new ArrayList<>();
            agent.findKnown(others);
            for (AiActor other : others) {
                Vec place = new Vec();
                agent.locate(other, place);
                facts.add(other + " at " + place + (agent.perceives(other) ? ", perceived" : ""));
            }
            all.put(agent.id(), facts);
        }
        return all;
    }

    private static List<String> places(List<Agent<?>> agents) {
        return agents.stream()
                .filter(Agent::isActive)
                .map(agent -> agent.actor().position(new Vec()).toString())
                .toList();
    }
}
