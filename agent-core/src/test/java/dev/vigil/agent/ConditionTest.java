package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.succeed;
import static dev.vigil.agent.Behaviors.waitUntil;
import static dev.vigil.agent.Composites.guarded;
import static dev.vigil.agent.Conditions.and;
import static dev.vigil.agent.Conditions.chance;
import static dev.vigil.agent.Conditions.every;
import static dev.vigil.agent.Conditions.hasTag;
import static dev.vigil.agent.Conditions.inRange;
import static dev.vigil.agent.Conditions.not;
import static dev.vigil.agent.Conditions.or;
import static dev.vigil.agent.Conditions.perceives;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ConditionTest extends KernelFixture {
    private boolean look(boolean answer) {
        calls.add("look");
        return answer;
    }

    private boolean holds(Condition<Object> condition, Consumer<Agent<AiActor>> setUp) {
        Agent<AiActor> agent = test.spawn(guarded(condition, named("yes", idle()), idle()));
        setUp.accept(agent);
        test.step();
        return agent.isRunning("yes");
    }

    @Test
    void aPureConditionIsLookedAtOnlyWhenItsKeysChange() {
        Agent<AiActor> agent = started(waitUntil(Condition.overKeys("many", facts -> look(facts.get(AMMO) > 5), AMMO)));
        agent.board().set(HEALTH, 1);
        agent.send(NOISE);
        test.step(3);
        calls.expect();
        agent.board().set(AMMO, 1);
        test.step(3);
        calls.expect("look");
    }

    @Test
    void aPureConditionMayReadOnlyWhatItDeclares() {
        Agent<AiActor> agent = test.spawn(waitUntil(Condition.overKeys("odd", facts -> facts.get(ALARM), AMMO)));
        refused(test::step, "condition 'odd'", "key 'alarm'");
        agent.setBehavior(waitUntil(Condition.overKeys("odd", facts -> facts.roll() < 1, AMMO)));
        refused(test::step, "Condition.of");
    }

    @Test
    void aLambdaIsPolledOnEveryThinkThoughTheTaskSleeps() {
        started(guarded(Condition.of("polled", facts -> look(true)), idle(), idle()));
        test.step(3);
        calls.expect("look", "look", "look");
    }

    @Test
    void pollingAtAnIntervalWakesASleepingAgent() {
        started(guarded(every(0.5, Condition.of("polled", facts -> look(true))), idle(), idle()));
        test.step(4);
        calls.expect();
        test.step(6);
        calls.expect("look", "look");
    }

    @Test
    void comparisonsAndCombinations() {
        Consumer<Agent<AiActor>> three = agent -> {
            agent.board().set(AMMO, 3);
            agent.board().set(MOOD, Mood.CALM);
        };
        assertThat(List.of(
                        AMMO.is(3),
                        AMMO.atMost(3),
                        AMMO.atLeast(3),
                        AMMO.lessThan(4),
                        AMMO.greaterThan(2),
                        AMMO.isSet(),
                        HEALTH.isUnset(),
                        ALARM.isFalse(),
                        MOOD.is(Mood.CALM),
                        HEALTH.withDefault(1).is(1),
                        or(ALARM.isTrue(), AMMO.is(3)),
                        and(AMMO.is(3), not(ALARM.isTrue())),
                        chance(1)))
                .allMatch(c -> holds(c, three));
        assertThat(List.of(
                        AMMO.is(2),
                        AMMO.lessThan(3),
                        AMMO.greaterThan(3),
                        HEALTH.lessThan(1),
                        MOOD.is(Mood.ANGRY),
                        and(AMMO.is(3), ALARM.isTrue()),
                        or(ALARM.isTrue(), WORD.isSet()),
                        chance(0)))
                .noneMatch(c -> holds(c, three));
    }

    @Test
    void rangesAndTags() {
        AiActor prey = world.add(BLUE);
        prey.setPose(new Pose().at(3, 4));
        Consumer<Agent<AiActor>> setUp = agent -> {
            agent.board().set(TARGET, prey);
            agent.board().set(CLUE, new Vec(0, 2, 0));
            agent.actor().addTag(NOISE.child("step"));
        };
        assertThat(List.of(inRange(TARGET, 5), inRange(CLUE, 2), hasTag(NOISE), perceives(TARGET)))
                .allMatch(c -> holds(c, setUp))
                .noneMatch(c -> holds(c, agent -> {}));
        assertThat(List.of(inRange(TARGET, 4.9), inRange(CLUE, 1.9), hasTag(HIT)))
                .noneMatch(c -> holds(c, setUp));
    }

    @Test
    void aChanceHoldsThatOften() {
        test.spawn(guarded(chance(0.25), action("win", c -> calls.add("win")), succeed()));
        test.step(4000);
        assertThat(calls.take().size()).isBetween(900, 1100);
    }
}
