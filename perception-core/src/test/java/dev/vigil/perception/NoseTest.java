package dev.vigil.perception;

import static dev.vigil.perception.Stage.GUARDS;
import static dev.vigil.perception.Stage.move;
import static dev.vigil.perception.TrackingTest.TARGET;
import static dev.vigil.perception.TrackingTest.TRACKING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import org.junit.jupiter.api.Test;

/** A sense of the game's own that has a range. */
class NoseTest {
    private static final Sense SMELL = Sense.continuous("smell");
    private static final CustomSense NOSE = CustomSense.of(SMELL).range(5).forgetAfter(1);

    private final Stage stage = new Stage();

    @Test
    void itPerceivesHostilesInRangeThroughWallsAndGrassAndFeedsTracking() {
        Agent<AiActor> dog = stage.guard.possess(TRACKING.through(Sight.SENSE, SMELL), Sight.range(10), NOSE);
        stage.add("friend", GUARDS, 1, 0);
        stage.hidden.add(stage.player);
        stage.perception.setConcealed(stage.player, Concealment.COVER, true);
        stage.until(1).expect("0.25 GAINED smell player");
        assertThat(dog.board().get(TARGET)).isSameAs(stage.player);
        move(stage.player, 5.1, 0);
        stage.until(2).expect("1.25 LOST smell player OUT_OF_RANGE");
        stage.until(3);
        assertThat(dog.board().get(TARGET)).isNull();
    }

    @Test
    void aProbeGivesTheStrengthOrRulesAnActorOut() {
        Memory memory = stage.give(NOSE);
        stage.perception.probe(SMELL, (dog, other) -> 4 - dog.actor().distanceTo(other));
        stage.step().expect();
        move(stage.player, 1, 0);
        stage.step().expect("0.5 GAINED smell player");
        Stimulus scent = new Stimulus();
        memory.stimulus(stage.player, SMELL, scent);
        assertThat(scent.strength()).isEqualTo(3);
        stage.perception.probe(SMELL, (dog, other) -> Double.NaN);
        assertThatThrownBy(stage::step).hasMessageContaining("the probe of smell");
    }

    @Test
    void aProbeOnASenseWithNoRangeIsRefusedInEitherOrderAndChangesNothing() {
        Memory memory = stage.give(CustomSense.of(SMELL));
        assertThatThrownBy(() -> stage.perception.probe(SMELL, (dog, other) -> 0))
                .hasMessageContainingAll("probe on smell", "no range", "CustomSense.range");
        move(stage.player, 1, 0);
        stage.guard.agent().add(NOSE);
        stage.step().expect("0.25 GAINED smell player");

        stage.perception.probe(SMELL, (dog, other) -> 1);
        assertThatThrownBy(() -> stage.guard.agent().add(CustomSense.of(SMELL)))
                .hasMessageContainingAll("probe on smell", "no range");
        stage.step().expect();
        assertThat(memory.perceives(stage.player)).isTrue();
    }

    @Test
    void aProbeOnAnInstantSenseIsRefused() {
        assertThatThrownBy(() -> stage.perception.probe(Sense.instant("tremor"), (mole, other) -> 1))
                .hasMessageContainingAll("probe on tremor", "Sense.continuous");
    }

    @Test
    void aSaveWithASenseThatHasNoRangeOpensInAWorldThatProbesIt() {
        stage.give(CustomSense.of(SMELL));
        stage.perception.report(stage.guard.agent(), SMELL, stage.player, 1);
        stage.step();
        Stage loaded = new Stage();
        loaded.perception.probe(SMELL, (dog, other) -> 1);
        assertThat(loaded.world.restore(stage.world.save()).notes())
                .singleElement()
                .asString()
                .contains("probes");
        assertThat(Memory.of(loaded.guard.agent()).knows(loaded.player)).isTrue();
    }
}
