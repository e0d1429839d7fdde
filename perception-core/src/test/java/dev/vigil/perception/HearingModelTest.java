package dev.vigil.perception;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Listeners share the record of a noise. The model gives each a copy of its own. */
class HearingModelTest {
    private static final Faction PEOPLE = Faction.of("people");
    private static final List<Noise> NOISES =
            List.of(Noise.of("step").decibels(40, 1), Noise.of("shout").decibels(60, 1));

    private record Heard(Vec at, double time, Noise noise, double level) {
        String text() {
            return describe(at, time, noise.tag().name(), level);
        }
    }

    private static final class Listener {
        final Map<Long, Heard> bySource = new TreeMap<>();
        Agent<AiActor> agent;
        double range;
        int maxAge;
        Heard last;
    }

    private final Random random = new Random(3);
    private final Perception perception = Perception.in(Occlusion.NONE);
    private final AiWorld world = AiWorld.builder(Space.XY).with(perception).build();
    private final List<Listener> listeners = new ArrayList<>();

    private static String describe(Vec at, double time, String tag, double level) {
        return at.x + " " + at.y + " " + time + " " + tag + " " + level;
    }

    private static String describe(Stimulus stimulus) {
        return describe(
                stimulus.position(new Vec()), stimulus.time(), stimulus.tag().name(), stimulus.strength());
    }

    private Vec anywhere() {
        return new Vec(random.nextDouble(60), random.nextDouble(60));
    }

    private Listener anyone() {
        return listeners.get(random.nextInt(listeners.size()));
    }

    private void spawn() {
        Listener listener = new Listener();
        listener.range = 2 + random.nextDouble(20);
        listener.maxAge = 1 + random.nextInt(8);
        listener.agent = world.add(PEOPLE)
                .possess(Hearing.range(listener.range)
                        .thresholdDecibels(0)
                        .forgetAfter(listener.maxAge)
                        .detectingEveryone());
        Vec at = anywhere();
        listener.agent.actor().setPose(new Pose().at(at.x, at.y));
        listeners.add(listener);
    }

    private void disturb() {
        Listener gone = anyone();
        listeners.remove(gone);
        gone.agent.actor().remove();
        listeners.forEach(listener -> listener.bySource.remove(gone.agent.id()));
        spawn();

        Listener amnesiac = anyone();
        Memory.of(amnesiac.agent).forgetAll();
        amnesiac.bySource.clear();
        amnesiac.last = null;

        Vec at = anywhere();
        anyone().agent.actor().setPose(new Pose().at(at.x, at.y));
    }

    private void step(int noises) {
        double now = world.time() + 1;
        for (int i = 0; i < noises; i++) {
            // A few make all the noise, so that it often replaces an older one.
            Listener source = listeners.get(random.nextInt(20));
            Noise noise = NOISES.get(random.nextInt(NOISES.size()));
            Vec at = anywhere();
            perception.emit(noise, at, source.agent.actor());
            for (Listener listener : listeners) {
                double distance = listener.agent.actor().position(new Vec()).distanceTo(at);
                if (listener != source && distance <= listener.range) {
                    listener.last = new Heard(at, now, noise, noise.settings.levelAt(distance));
                    listener.bySource.put(source.agent.id(), listener.last);
                }
            }
        }
        listeners.forEach(each -> each.bySource.values().removeIf(heard -> now - heard.time() >= each.maxAge));
        world.update(1);
    }

    private void compare(Listener listener) {
        Memory memory = Memory.of(listener.agent);
        Stimulus out = new Stimulus();
        List<AiActor> known = new ArrayList<>();
        memory.find(Recall.KNOWN, known);
        Map<Long, String> actual = new HashMap<>();
        for (AiActor actor : known) {
            actual.put(actor.id(), memory.stimulus(actor, Sense.HEARING, out) ? describe(out) : "nothing");
        }
        Map<Long, String> expected = new HashMap<>();
        listener.bySource.forEach((id, heard) -> expected.put(id, heard.text()));
        assertThat(actual).isEqualTo(expected);
        assertThat(memory.lastHeard(out) ? describe(out) : null)
                .isEqualTo(listener.last == null ? null : listener.last.text());
    }

    @Test
    void eachListenerRemembersItsOwnNoisesThroughRemovalsAndRestores() {
        for (int i = 0; i < 2 * Long.SIZE + 20; i++) {
            spawn();
        }
        int remembered = 0;
        for (int update = 1; update <= 100; update++) {
            disturb();
            step(random.nextInt(20));
            if (update % 30 == 0) {
                world.restore(world.save());
            }
            listeners.forEach(this::compare);
            remembered += anyone().bySource.size();
        }
        assertThat(remembered).isGreaterThan(100);
    }

    @Test
    void theRecordOfANoiseIsReusedOnceNobodyRemembersIt() {
        for (int i = 0; i < 30; i++) {
            spawn();
        }
        for (int update = 0; update < 500; update++) {
            disturb();
            step(10);
        }
        // At most the noises of the last eight seconds and of this one, and each listener's last.
        int most = 9 * 10 + listeners.size();
        assertThat(perception.senses().store.percepts.size()).isPositive().isLessThanOrEqualTo(most);
    }
}
