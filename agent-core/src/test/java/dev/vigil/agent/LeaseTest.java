package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.sequence;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LeaseTest extends KernelFixture {

    @Test
    void aLeaseEndsAfterItsTaskAndBeforeTheNextEnters() {
        test.spawn(sequence(calls.task("A").holdsLease().succeedsOn(2), calls.task("B")));
        test.step();
        assertThat(world.leaseCount()).isEqualTo(1);
        test.step();
        calls.expectIgnoringTicks("enter A", "exit A succeeded", "release A", "enter B");
    }

    @Test
    void aLeaseReleasedEarlyIsReleasedOnce() {
        Lease lease = () -> calls.add("released");
        test.spawn(action("brief", c -> {
            c.hold(lease);
            c.release(lease);
            c.release(lease);
            calls.add("done");
        }));
        test.step();
        calls.expect("released", "done");
    }

    @Test
    void aLeaseTakenInExitEndsToo() {
        started(calls.task("A").onExit(c -> c.hold(() -> calls.add("released"))))
                .release();
        calls.expect("exit A stopped", "released");
    }
}
