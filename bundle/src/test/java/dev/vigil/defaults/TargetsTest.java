package dev.vigil.defaults;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitUntil;
import static dev.vigil.agent.Conditions.inRange;
import static dev.vigil.defaults.Yard.GUARDS;
import static dev.vigil.defaults.Yard.HEROES;
import static dev.vigil.defaults.Yard.TARGET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Vec;
import dev.vigil.combat.CombatTags;
import dev.vigil.movement.Move;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Alert;
import dev.vigil.perception.DamageSense;
import dev.vigil.perception.Memory;
import dev.vigil.perception.Sight;
import dev.vigil.perception.TeamSense;
import dev.vigil.perception.Tracking;
import dev.vigil.perception.Zone;
import dev.vigil.query.Query;
import dev.vigil.query.QueryContexts;
import dev.vigil.query.QueryGenerator;
import dev.vigil.query.QueryGenerators;
import dev.vigil.query.QueryResult;
import dev.vigil.testkit.Sweep;
import dev.vigil.utility.Brain;
import dev.vigil.utility.Candidates;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whom an agent goes for, and whom it can locate, with no option set. */
class TargetsTest {
    private static final Tracking TRACKING = Tracking.target(TARGET);

    private final Yard yard = new Yard();
    private final AiActor near = yard.add(HEROES, 12, 10);
    private final AiActor far = yard.add(HEROES, 15, 10);
    private final List<AiActor> targets = new ArrayList<>();

    private Agent<AiActor> guard(Behavior<Object> brain) {
        Agent<AiActor> guard = yard.add(GUARDS, 10, 10)
                .possess(brain, Sight.range(8), DamageSense.create(), TeamSense.create(), Walk.speed(3));
        guard.observe(TARGET, () -> targets.add(guard.board().get(TARGET)));
        return guard;
    }

    private void hurt(Agent<?> victim, AiActor attacker, double thenRun) {
        yard.perception.reportDamage(victim.actor(), attacker, 1);
        yard.test.run(thenRun);
    }

    @Test
    void aTargetThatDiesIsDroppedInTheNextUpdateAndTakenAgainOnceRevived() {
        Agent<AiActor> guard = guard(TRACKING);
        yard.test.step();
        near.addTag(CombatTags.DEAD);
        yard.test.step();
        assertThat(guard.board().get(TARGET)).isSameAs(far);
        far.addTag(CombatTags.DEAD);
        yard.test.step();
        assertThat(guard.board().get(TARGET)).isNull();
        assertThat(Memory.of(guard).awareness()).isZero();
        near.removeTag(CombatTags.DEAD);
        yard.test.step();
        assertThat(guard.board().get(TARGET)).isSameAs(near);
    }

    @Test
    void aBlowOrAShoutFromOutOfSightGivesATarget() {
        Agent<AiActor> witness = guard(TRACKING);
        Agent<AiActor> hurt = guard(TRACKING);
        Agent<AiActor> told = guard(TRACKING);
        Yard.move(hurt.actor(), 1, 30);
        Yard.move(told.actor(), 1, 20);
        hurt(hurt, far, Yard.DT);
        yard.perception.alert(witness, near, Alert.within(15));
        yard.test.step();
        assertThat(hurt.board().get(TARGET)).isSameAs(far);
        assertThat(told.board().get(TARGET)).isSameAs(near);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.25, 1})
    void itTurnsOnWhoeverHurtsItAndNotOnWhomItMerelySees(double interval) {
        Agent<AiActor> guard = guard(TRACKING);
        guard.thinkEvery(interval);
        yard.test.run(1);
        Yard.move(far, 11, 10);
        yard.test.run(3);
        assertThat(targets).containsExactly(near);
        hurt(guard, far, Math.max(Yard.DT, interval));
        assertThat(targets).containsExactly(near, far);
    }

    @Test
    void twoAttackersCauseNoDitheringAndTheOneWhoStopsIsLetOff() {
        Agent<AiActor> guard = guard(TRACKING);
        for (int i = 0; i < 10; i++) {
            hurt(guard, near, 0.5);
            guard.interrupt("a stagger");
            hurt(guard, far, 2.5);
        }
        assertThat(targets).containsExactly(near);
        hurt(guard, far, 1);
        assertThat(targets).containsExactly(near);
        hurt(guard, far, Yard.DT);
        assertThat(targets).containsExactly(near, far);
    }

    @Test
    void aFriendsBlowOrOneThatTheChoiceRulesOutChangesNothing() {
        Agent<AiActor> guard = guard(TRACKING.choosing((memory, other) -> other == far ? Double.NaN : 1));
        hurt(guard, yard.add(GUARDS, 9, 10), 1);
        hurt(guard, far, 1);
        assertThat(targets).containsExactly(near);
    }

    @Test
    void aTargetThatTheGameWroteIsKeptForFourSecondsUnderBlows() {
        Agent<AiActor> guard = guard(TRACKING);
        hurt(guard, near, 1);
        guard.board().set(TARGET, far);
        for (int i = 0; i < 4; i++) {
            hurt(guard, near, 1);
        }
        assertThat(guard.board().get(TARGET)).isSameAs(far);
        hurt(guard, near, Yard.DT);
        assertThat(guard.board().get(TARGET)).isSameAs(near);
    }

    @Test
    void aChangeOfTargetCanBeSavedInAnyUpdate() {
        new Sweep(12, () -> {
                    TargetsTest scene = new TargetsTest();
                    Agent<AiActor> guard = scene.guard(ManualGuards.README.alone());
                    return scene.yard
                            .test
                            .before(3, () -> guard.board().set(TARGET, scene.far))
                            .before(5, () -> scene.yard.perception.reportDamage(guard.actor(), scene.near, 1))
                            .before(8, () -> scene.far.addTag(CombatTags.DEAD));
                })
                .restores();
    }

    @Test
    void theDeadRaiseNoAlertAndKeepTheSwitchesOfTheirSenses() {
        Agent<AiActor> guard = guard(idle());
        Memory memory = Memory.of(guard);
        memory.setEnabled(TeamSense.SENSE, false);
        yard.test.step();
        guard.actor().addTag(CombatTags.DEAD);
        assertThat(yard.perception.alert(guard, near, Alert.within(9))).isFalse();
        memory.setEnabled(Sight.SENSE, false);
        memory.setEnabled(Sight.SENSE, true);
        yard.world.restore(yard.world.save());
        yard.test.step();
        assertThat(memory.knows(near)).isFalse();
        guard.actor().removeTag(CombatTags.DEAD);
        yard.test.step();
        assertThat(memory.perceives(near)).isTrue();
        assertThat(memory.isEnabled(TeamSense.SENSE)).isFalse();
    }

    @Test
    void aGuardWhoMakesOutACorpseGoesBackToItsPost() {
        far.remove();
        near.addTag(CombatTags.DEAD);
        Agent<AiActor> guard = guard(ManualGuards.STEALTH.alone());
        guard.add(Sight.zones(Zone.cone(8, 90).detectAfter(1)));
        yard.test.run(0.5);
        assertThat(guard.isRunning("suspicious")).isTrue();
        yard.test.run(1);
        assertThat(guard.isRunning("post")).isTrue();
    }

    @Test
    void aCorpseLeavesItsClaimToTheLiving() {
        Behavior<Object> sleep = Query.of("bed", QueryGenerators.points(new Vec(5, 5)))
                .claiming(1)
                .into(Yard.CLUE)
                .then(named("sleep", idle()));
        Agent<AiActor> first = guard(sleep);
        Agent<AiActor> second = guard(sleep);
        yard.test.step();
        first.actor().addTag(CombatTags.DEAD);
        yard.test.step();
        assertThat(List.of(first.isRunning("sleep"), second.isRunning("sleep"))).containsExactly(false, true);
    }

    @Test
    void queriesAndBrainsLeaveOutTheDeadUnlessAsked() {
        Agent<AiActor> guard = guard(Brain.named("brain")
                .action("stare", idle(), a -> a.forEach(TARGET, Candidates.known(Attitude.HOSTILE)))
                .build());
        near.addTag(CombatTags.DEAD);
        yard.add(GUARDS, 9, 10).addTag(CombatTags.DEAD);
        yard.add(GUARDS, 8, 10);
        yard.test.step();
        assertThat(guard.board().get(TARGET)).isSameAs(far);
        assertThat(found(guard, QueryGenerators.at(QueryContexts.hostiles()))).containsExactly(15.0);
        assertThat(found(guard, QueryGenerators.at(QueryContexts.allies(9)))).containsExactly(8.0);
        assertThat(found(guard, QueryGenerators.perceived())).containsExactly(15.0);
        var around = QueryGenerators.actors(QueryContexts.querier(), 9);
        assertThat(found(guard, around)).containsExactlyInAnyOrder(8.0, 15.0);
        assertThat(found(guard, around.tagged(CombatTags.DEAD))).containsExactlyInAnyOrder(9.0, 12.0);
        assertThat(found(guard, around.evenIfDead())).hasSize(4);
    }

    /** The X of each item. */
    private static List<Double> found(Agent<?> agent, QueryGenerator generator) {
        QueryResult result = new QueryResult();
        Query.of("all", generator).run(agent, result);
        List<Double> places = new ArrayList<>();
        for (int i = 0; i < result.size(); i++) {
            places.add(result.get(i).position().x);
        }
        return places;
    }

    @ParameterizedTest
    @EnumSource(Attitude.class)
    void movesQueriesAndConditionsAgreeOnWhoCanBeLocated(Attitude attitude) {
        Faction others = Faction.of("others");
        yard.world.setAttitude(GUARDS, others, attitude);
        AiActor unseen = yard.add(others, 10, 30);
        Agent<AiActor> walker = guard(sequence(Move.to(TARGET).within(2), named("there", idle())));
        Agent<AiActor> asker = guard(
                sequence(waitUntil(inRange(TARGET, 25)), waitUntil(Move.reachable(TARGET)), named("yes", idle())));
        walker.board().set(TARGET, unseen);
        asker.board().set(TARGET, unseen);
        yard.test.run(8);
        assertThat(List.of(
                        walker.isRunning("there"),
                        asker.isRunning("yes"),
                        asker.locate(unseen, new Vec()),
                        asker.isSureOf(unseen),
                        !found(asker, QueryGenerators.at(QueryContexts.of(TARGET)))
                                .isEmpty()))
                .containsOnly(attitude != Attitude.HOSTILE);
        assertThat(asker.perceives(unseen)).isFalse();
    }

    @Test
    void aCompanionKeepsItsDistanceAndFindsItsPlayerAnywhere() {
        AiActor player = yard.add(GUARDS, 14, 14);
        Agent<AiActor> dog = guard(Move.chase(TARGET).within(2));
        dog.board().set(TARGET, player);
        for (double y : new double[] {14, 38, 2}) {
            Yard.move(player, 25, y);
            yard.test.run(14);
            assertThat(dog.actor().distanceTo(player)).isCloseTo(2, within(0.01));
        }
    }
}
