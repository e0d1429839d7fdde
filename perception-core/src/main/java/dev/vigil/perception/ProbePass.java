package dev.vigil.perception;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.SystemSetup;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Require;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the reports for the game's own senses that have a range. */
final class ProbePass {
    private final Map<Sense, SenseProbe> probes = new HashMap<>();
    private final Perception perception;
    private final List<AiActor> near = new ArrayList<>();
    private final Vec at = new Vec();

    ProbePass(Perception perception) {
        this.perception = perception;
    }

    void set(Sense sense, SenseProbe probe) {
        if (!sense.isContinuous()) {
            throw new IllegalArgumentException("a probe on " + sense + " would never be asked, since an instant sense"
                    + " has no range: make it with Sense.continuous, or call Perception.report instead");
        }
        for (Memory memory : perception.roster.memories) {
            Channel channel = memory.channel(sense);
            if (channel != null && memory.agent.isActive()) {
                requireRange(memory.agent, channel.trait);
            }
        }
        probes.put(sense, probe);
    }

    /** Refuses settings with which an agent would never ask a probe. A restore does not ask, so that no save is lost. */
    void requireFit(Agent<?> agent, SenseTrait<?> trait) {
        if (probes.containsKey(trait.sense)) {
            requireRange(agent, trait);
        }
    }

    private static void requireRange(Agent<?> agent, SenseTrait<?> trait) {
        if (trait instanceof CustomSense custom && custom.range() == 0) {
            throw new IllegalArgumentException("the probe on " + trait.sense + " would never be asked for " + agent
                    + ", whose sense has no range: give it one with CustomSense.range, or drop the probe and call"
                    + " Perception.report");
        }
    }

    void run(Roster roster) {
        for (int i = 0; i < roster.ranged.size(); i++) {
            Channel channel = roster.ranged.get(i);
            AiActor self = channel.agent.actor();
            double range = ((CustomSense) channel.trait).range();
            if (channel.on && range > 0 && self.isPlaced()) {
                self.world().findActors(self.position(at), range, near);
                try {
                    report(channel, self);
                } catch (Throwable thrown) {
                    perception.blame(channel.agent, "the probe of " + channel.sense, thrown);
                }
            }
        }
        near.clear();
    }

    private void report(Channel channel, AiActor self) {
        SenseProbe probe = probes.get(channel.sense);
        for (int i = 0; i < near.size(); i++) {
            AiActor other = near.get(i);
            if (other != self && channel.detects(other)) {
                double strength = probe == null ? 1 : Require.finite("strength", probe.strength(channel.agent, other));
                if (strength > 0) {
                    perception.custom.reports.add(other, other.position(at), strength, null).recipient = channel;
                }
            }
        }
    }

    void declareTo(SystemSetup setup) {
        List<Sense> probed = new ArrayList<>(probes.keySet());
        probed.sort(Comparator.comparing(Sense::name));
        setup.setting("list of probes", probed.toString());
        probed.forEach(sense -> setup.setting("probe for " + sense, probes.get(sense)));
    }
}
