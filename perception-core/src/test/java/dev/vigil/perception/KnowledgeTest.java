package dev.vigil.perception;

import static dev.vigil.perception.Stage.GUARDS;
import static dev.vigil.perception.Stage.HEROES;
import static dev.vigil.perception.Stage.STEP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.Space;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the kernel's own methods give, with and without perception. */
class KnowledgeTest {
    private final Stage stage = new Stage();
    private final List<AiActor> known = new ArrayList<>();

    @Test
    void findKnownGivesThosePerceivedOrRememberedInOrderOfId() {
        Agent<AiActor> guard = stage.guard.possess(Sight.range(6).forgetAfter(1), Hearing.range(50));
        AiActor heard = stage.add("heard", HEROES, 30, 0);
        AiActor unknown = stage.add("unknown", HEROES, 40, 0);
        stage.perception.emit(STEP, heard);
        stage.step().hidden.add(stage.player);
        known.add(unknown);
        stage.step();
        guard.findKnown(known);
        assertThat(known).containsExactly(stage.player, heard);
        stage.until(2);
        guard.findKnown(known);
        assertThat(known).containsExactly(heard);
        stage.player.possess().findKnown(known);
        assertThat(known).isEmpty();
    }

    @Test
    void anActorThatIsOnlyHeardIsPerceivedButNotSeen() {
        ActorKey target = Key.actor("target");
        Agent<AiActor> guard = stage.guard.possess(
                Behaviors.sequence(Behaviors.waitUntil(Sight.sees(target)), Behaviors.named("fire", Behaviors.idle())),
                Sight.range(6),
                Hearing.range(50));
        stage.hidden.add(stage.player);
        stage.step();
        guard.board().set(target, stage.player);
        stage.perception.emit(STEP, stage.player);
        stage.step();
        assertThat(guard.perceives(stage.player)).isTrue();
        assertThat(guard.isRunning("fire")).isFalse();
        stage.hidden.clear();
        stage.step();
        assertThat(guard.isRunning("fire")).isTrue();
    }

    @Test
    void withoutPerceptionItGivesEveryOtherActor() {
        AiWorld world = AiWorld.builder(Space.XY).build();
        Agent<AiActor> guard = world.add(GUARDS).possess();
        AiActor friend = world.add(GUARDS);
        world.add(HEROES).remove();
        AiActor foe = world.add(HEROES);
        guard.findKnown(known);
        assertThat(known).containsExactly(friend, foe);
    }

    @Test
    void aPausedAgentsSensesLeaveRoomForTheGamesEvents() {
        GameTag order = GameTag.of("order");
        Agent<AiActor> guard = stage.guard.possess(
                Behaviors.sequence(Behaviors.waitFor(order), Behaviors.named("obey", Behaviors.idle())),
                Hearing.range(9));
        stage.step();
        guard.pause();
        stage.test
                .beforeEach(update -> stage.perception.emit(STEP, stage.player))
                .step(300);
        assertThat(guard.eventRoom()).isEqualTo(256);
        assertThat(Memory.of(guard).age(stage.player)).isZero();
        guard.send(order);
        guard.resume();
        stage.step();
        assertThat(guard.isRunning("obey")).isTrue();
    }
}
