package dev.vigil.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.internal.event.Event;
import dev.vigil.agent.internal.world.World;
import org.junit.jupiter.api.Test;

class EventPoolTest {
    @Test
    void rollingBackDoesNotSwellThePool() {
        AiWorld world = AiWorld.builder(Space.XY).build();
        Agent<AiActor> agent = world.add(Faction.of("side")).possess(Behaviors.idle());
        for (int i = 0; i < 3; i++) {
            agent.send(GameTag.of("poke"));
        }
        byte[] snapshot = world.save();
        for (int i = 0; i < 50; i++) {
            world.restore(snapshot);
            world.update(0.1);
        }

        int pooled = 0;
        for (Event event = ((World) world).run.eventPool().free; event != null; event = event.next) {
            pooled++;
        }
        assertThat(pooled).isEqualTo(3);
    }
}
