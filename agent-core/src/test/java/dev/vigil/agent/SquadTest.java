package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Composites.guarded;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.internal.world.World;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class SquadTest extends KernelFixture {
    private final Squad squad = world.squad("wolves");

    private Agent<AiActor> member(String name) {
        Agent<AiActor> agent = test.spawn(guarded(ORDERS.isSet(), calls.task(name), idle()));
        agent.setSquad(squad);
        return agent;
    }

    @Test
    void aWriteWakesEveryMemberAndSoDoesItsExpiry() {
        Agent<AiActor> first = member("A");
        member("B");
        test.step();
        first.board().set(ORDERS, 1);
        first.board().expireAfter(ORDERS, 0.2);
        test.step(2);
        calls.expectIgnoringTicks("enter A", "enter B", "exit A aborted", "exit B aborted");
    }

    @Test
    void joiningAndLeavingAreChanges() {
        squad.board().set(ORDERS, 1);
        Agent<AiActor> agent = member("A");
        test.step();
        agent.setSquad(null);
        test.step();
        calls.expectIgnoringTicks("enter A", "exit A aborted");
    }

    @Test
    void onlySharedKeysAreShared() {
        member("A").board().set(AMMO, 1);
        assertThat(member("B").board().isSet(AMMO)).isFalse();
        refused(() -> squad.board().set(AMMO, 1), "shared()");
    }

    @Test
    void aMemberThatLeavesWhileBeingToldHidesTheNewsFromNobody() {
        Agent<AiActor> first = member("A");
        Agent<AiActor> second = member("B");
        first.observe(ORDERS, () -> first.setSquad(null));
        second.observe(ORDERS, () -> calls.add("heard"));
        squad.board().set(ORDERS, 1);
        calls.expect("heard");
        second.release();
        assertThat(squad.members()).isEmpty();
    }

    @Test
    void membersAreListedLiveInTheOrderOfJoining() {
        Squad gate = world.squad("gate");
        List<Agent<?>> members = gate.members();
        Agent<AiActor> older = started(idle());
        Agent<AiActor> newer = started(idle());
        newer.setSquad(gate);
        older.setSquad(gate);
        assertThat(members).containsExactly(newer, older);
        newer.release();
        assertThat(members).containsExactly(older);
    }

    @Test
    void everyMemberIsToldBeforeAnObserversInterruptExitsAnyTask() {
        Squad gate = world.squad("gate");
        for (String name : List.of("A", "B")) {
            Agent<AiActor> member = started(calls.task(name));
            member.setSquad(gate);
            member.observe(ORDERS, () -> {
                member.interrupt("new orders");
                calls.add("told " + name);
            });
        }
        gate.board().set(ORDERS, 1);
        calls.expect("told A", "told B", "exit A aborted", "exit B aborted");
    }

    @Test
    void rollingBackRestoresASquadsMembersAndValues() {
        Squad gate = world.squad("gate");
        Agent<AiActor> founder = started(idle());
        Agent<AiActor> recruit = started(idle());
        founder.setSquad(gate);
        world.squad("empty").board().set(ORDERS, 2);
        byte[] snapshot = world.save();
        recruit.setSquad(gate);
        gate.board().set(ORDERS, 1);
        world.restore(snapshot);
        assertThat(gate.members()).containsExactly(founder);
        assertThat(Arrays.asList(founder.squad(), recruit.squad())).containsExactly(gate, null);
        assertThat(gate.board().isSet(ORDERS)).isFalse();
        assertThat(world.squad("empty").board().get(ORDERS)).isEqualTo(2);
    }

    @Test
    void disbandingTellsTheMembersAndLeavesNothingInASnapshot() {
        Agent<AiActor> agent = member("A");
        squad.board().set(ORDERS, 1);
        test.step();
        byte[] before = world.save();
        squad.disband();
        test.step();
        calls.expectIgnoringTicks("enter A", "exit A aborted");
        assertThat(agent.squad()).isNull();
        assertThat(squad.board().isSet(ORDERS)).isFalse();
        assertThat(((World) world).squads.inUse).isEmpty();

        world.restore(before);
        assertThat(squad.members()).containsExactly(agent);
        assertThat(squad.board().get(ORDERS)).isOne();
    }

    @Test
    void aFinishedWaveIsLetGoOnceItsValuesHaveExpired() {
        Agent<AiActor> agent = started(idle());
        agent.setSquad(world.squad("wave"));
        agent.board().set(ORDERS, 1);
        agent.board().expireAfter(ORDERS, 1);
        WeakReference<Squad> wave = new WeakReference<>(agent.squad());
        agent.actor().remove();
        assertThat(Garbage.isCollected(wave)).isFalse();
        assertThat(world.squad("wave").board().get(ORDERS)).isOne();
        test.run(1.1);
        assertThat(Garbage.isCollected(wave)).isTrue();
    }

    @Test
    void anEmptySquadIsTheSameForAGameThatHoldsAnyPartOfIt() {
        List<Agent<?>> members = world.squad("reserve").members();
        assertThat(Garbage.isCollected(new WeakReference<>(world.squad("reserve"))))
                .isFalse();
        Agent<AiActor> agent = started(idle());
        agent.setSquad(world.squad("reserve"));
        assertThat(members).containsExactly(agent);
    }
}
