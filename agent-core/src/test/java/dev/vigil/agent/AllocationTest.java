package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.perAgent;
import static dev.vigil.agent.Behaviors.play;
import static dev.vigil.agent.Behaviors.send;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.task;
import static dev.vigil.agent.Behaviors.uninterruptible;
import static dev.vigil.agent.Behaviors.waitFor;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.agent.Behaviors.waitUntil;
import static dev.vigil.agent.Composites.guarded;
import static dev.vigil.agent.Composites.parallel;
import static dev.vigil.agent.Conditions.and;
import static dev.vigil.agent.Conditions.every;
import static dev.vigil.agent.Conditions.inRange;
import static dev.vigil.agent.Conditions.not;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.testkit.Allocation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AllocationTest extends KernelFixture {
    private long handle;
    private int rounds;

    @Test
    void aWarmUpdateAllocatesNothing() {
        Vec point = new Vec();
        List<AiActor> near = new ArrayList<>();
        Lease lease = () -> rounds++;
        Behavior<Object> write = action("write", c -> {
            int n = c.random().nextInt(1000);
            c.set(AMMO, n);
            c.set(ORDERS, n);
            c.set(HEALTH, n);
            c.set(CLUE, point.set(n, 0, 0));
            c.set(MOOD, n < 500 ? Mood.CALM : Mood.ANGRY);
            c.set(WORD, n < 500 ? "a" : null);
            c.set(TARGET, c.actor());
            c.expireAfter(TARGET, 0.2);
            c.hold(lease);
            world.findActors(point, 500, near);
            world.actor(1).agent().send(HIT).at(point).number(n).actor(c.actor());
        });
        Behavior<Object> round = sequence(
                write,
                task("busy", c -> c.elapsed() > 0.2 ? Status.SUCCESS : Status.RUNNING),
                waitFor(NOISE),
                waitSeconds(0.1, 0.2),
                uninterruptible(1, play("swing", (pawn, given) -> handle = given, pawn -> {})),
                waitUntil(Condition.overKeys("any", facts -> facts.get(AMMO) >= 0, AMMO)),
                perAgent("own", () -> c -> rounds > 0 ? c.fail("done") : Status.SUCCESS),
                send(HIT));
        Behavior<Object> behavior = parallel(
                Service.every(0.3, "scan", c -> c.sleepUntilChanged(AMMO)),
                guarded(and(ALARM.isTrue(), every(0.2, not(inRange(CLUE, 1)))), idle(), round));
        Agent<AiActor> first = test.spawn(behavior);
        Agent<Body> second = world.add(new Body(), Body.POSE, RED).possess(behavior);
        second.thinkEvery(0.25);
        second.setSquad(world.squad("s"));
        first.setSquad(world.squad("s"));
        first.observe(AMMO, () -> rounds++);
        test.beforeEach(update -> {
                    first.send(NOISE);
                    second.send(NOISE);
                    first.board().set(ALARM, update % 50 < 5);
                    world.complete(handle, Status.SUCCESS);
                    if (update % 37 == 0) {
                        second.interrupt("staggered");
                    }
                })
                .step(2000);
        rounds = 0;
        assertThat(Allocation.bytes(() -> test.step(1000))).isZero();
        assertThat(rounds).isGreaterThan(100);
    }
}
