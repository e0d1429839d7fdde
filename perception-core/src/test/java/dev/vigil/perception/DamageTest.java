package dev.vigil.perception;

import static dev.vigil.perception.Stage.GUARDS;
import static dev.vigil.perception.Stage.lastKnown;
import static dev.vigil.perception.Stage.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Vec;
import org.junit.jupiter.api.Test;

class DamageTest {
    private final Stage stage = new Stage();
    private final Stimulus blow = new Stimulus();

    @Test
    void aVictimSensesItsAttackerWhereItStruckFromAtAnyRangeAndThroughASave() {
        Memory memory = stage.give(DamageSense.create().forgetAfter(1));
        assertThat(memory.agent().explain()).contains("damage: nobody").doesNotContain("hostile");
        move(stage.player, 5000, 0);
        stage.hidden.add(stage.player);
        stage.perception.reportDamage(stage.guard, stage.player, 12);
        move(stage.player, 0, 1);
        stage.world.restore(stage.world.save());
        stage.step().expect("0.25 GAINED damage player");
        assertThat(lastKnown(memory, stage.player)).isEqualTo(new Vec(5000, 0));
        assertThat(memory.stimulus(stage.player, DamageSense.SENSE, blow)).isTrue();
        assertThat(blow.strength()).isEqualTo(12);
        stage.until(2).expect("1.25 EXPIRED damage player age 1.0", "1.25 FORGOTTEN damage player");
    }

    @Test
    void itIsHarmlessWithNoAgentNoSuchSenseOrNoVictim() {
        stage.perception.reportDamage(stage.guard, stage.player, 1);
        stage.give(Hearing.range(1));
        stage.perception.reportDamage(stage.guard, stage.player, 1);
        stage.player.possess(DamageSense.create());
        stage.perception.reportDamage(stage.player, stage.guard, 1);
        stage.player.remove();
        stage.perception.reportDamage(stage.player, stage.guard, 1);
        stage.step().expect();
    }

    @Test
    void aFriendAndATrapAreSensedButNotOneself() {
        Memory memory = stage.give(DamageSense.create());
        AiActor friend = stage.add("friend", GUARDS, 1, 1);
        stage.perception.reportDamage(stage.guard, friend, new Vec(2, 3), 1, GameTag.of("fire"));
        stage.perception.reportDamage(stage.guard, null, 1);
        stage.perception.reportDamage(stage.guard, stage.guard, 1);
        stage.step().expect("0.25 GAINED damage friend", "0.25 GAINED damage null");
        assertThat(memory.stimulus(friend, DamageSense.SENSE, blow)).isTrue();
        assertThat(blow.tag()).isEqualTo(GameTag.of("fire"));
        assertThat(blow.position(new Vec())).isEqualTo(new Vec(2, 3));
    }

    @Test
    void aNonsenseAmountIsRefused() {
        assertThatThrownBy(() -> stage.perception.reportDamage(stage.guard, stage.player, Double.NaN))
                .hasMessageContaining("amount");
    }
}
