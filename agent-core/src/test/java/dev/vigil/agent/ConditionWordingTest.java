package dev.vigil.agent;

import static dev.vigil.agent.Conditions.and;
import static dev.vigil.agent.Conditions.every;
import static dev.vigil.agent.Conditions.hasTag;
import static dev.vigil.agent.Conditions.not;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ConditionWordingTest extends KernelFixture {
    private String need(Condition<Object> condition) {
        Agent<?> agent = started(new Behavior<Object>("gate") {
            @Override
            protected Task<Object> assemble(Assembly<Object> assembly) {
                Check check = assembly.check(condition);
                return new Task<>() {
                    @Override
                    public Status tick(TaskContext<Object> context) {
                        return Status.RUNNING;
                    }

                    @Override
                    public void explain(TaskContext<Object> context, Explanation out) {
                        out.line(check.describeNeed());
                    }
                };
            }
        });
        return agent.inspect().node("gate").notes().get(0).text();
    }

    @Test
    void aDecoratorDeclaresWhatItNeeds() {
        Behavior<Object> veteran = new Decorator<Object>("veteran", Behaviors.idle()) {
            @Override
            protected void declare(Assembly<Object> assembly) {
                assembly.requires(agent -> agent.actor().hasTag(HIT), "a scar");
            }

            @Override
            protected Status tick(TaskContext<Object> context, Child child) {
                return child.tick();
            }
        };
        refused(() -> test.spawn(veteran), "veteran", "a scar");
    }

    @Test
    void stockConditionsCompleteTheSentence() {
        GameTag down = GameTag.of("reeling.down");
        assertThat(need(hasTag(down))).isEqualTo("the tag reeling.down");
        assertThat(need(not(hasTag(down)))).isEqualTo("to be without the tag reeling.down");
        assertThat(need(every(1, ALARM.isTrue()))).isEqualTo("alarm to be true (alarm is unset)");
        assertThat(need(not(ALARM.isFalse()))).isEqualTo("alarm not to be false (alarm is unset)");
        assertThat(need(not(AMMO.is(2)))).startsWith("'ammo = 2' not to hold (ammo is ");
    }

    @Test
    void aGamesOwnNameIsQuoted() {
        assertThat(need(and(Condition.of("has arrows", facts -> false), ALARM.isSet())))
                .isEqualTo("'has arrows' and alarm to be set (alarm is unset)");
    }

    @Test
    void aDefaultThatDecidesIsNamed() {
        assertThat(need(Key.number("morale").withDefault(1).lessThan(0.3)))
                .isEqualTo("morale < 0.3 (morale is 1 by default)");
    }
}
