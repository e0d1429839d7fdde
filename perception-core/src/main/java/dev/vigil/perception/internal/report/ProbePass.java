package dev.vigil.perception.internal.report;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.CustomSense;
import dev.vigil.perception.Sense;
import dev.vigil.perception.SenseProbe;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.ChannelTable;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.sense.SenseCrashes;
import dev.vigil.perception.internal.sense.SenseOptions;
import dev.vigil.perception.internal.sense.SenseSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes the reports for the game's own senses that have a range. */
public final class ProbePass {
    private final MemoryStore store;
    private final Map<Sense, SenseProbe> probes;
    private final ReportQueue reports;
    private final SenseCrashes crashes;
    private final List<AiActor> near = new ArrayList<>();
    private final Vec at = new Vec();

    public ProbePass(MemoryStore store, SenseOptions options, ReportQueue reports, SenseCrashes crashes) {
        this.store = store;
        this.reports = reports;
        this.crashes = crashes;
        probes = options.probes;
    }

    public static void requireContinuous(Sense sense) {
        if (!sense.isContinuous()) {
            throw new IllegalArgumentException("a probe on " + sense + " would never be asked, since an instant sense"
                    + " has no range: make it with Sense.continuous, or call Perception.report instead");
        }
    }

    /** Refuses a probe that some agent would never ask. */
    public void requireRanges(Sense sense) {
        IntList rows = store.memories.inOrder();
        for (int i = 0; i < rows.size; i++) {
            int channel = store.memories.channel(rows.items[i], sense);
            if (channel != ChannelTable.NONE && store.agentOf(channel).isActive()) {
                requireRange(store.agentOf(channel), store.channels.settings(channel));
            }
        }
    }

    /** Refuses settings with which an agent would never ask a probe. A restore does not ask, so that no save is lost. */
    public void requireFit(Agent<?> agent, SenseSettings settings) {
        if (probes.containsKey(settings.sense)) {
            requireRange(agent, settings);
        }
    }

    private static void requireRange(Agent<?> agent, SenseSettings settings) {
        if (settings.trait instanceof CustomSense custom && custom.range() == 0) {
            throw new IllegalArgumentException("the probe on " + settings.sense + " would never be asked for " + agent
                    + ", whose sense has no range: give it one with CustomSense.range, or drop the probe and call"
                    + " Perception.report");
        }
    }

    public void run() {
        IntList continuous = store.lists.continuous;
        for (int i = 0; i < continuous.size; i++) {
            int channel = continuous.items[i];
            CustomSense custom = (CustomSense) store.channels.settings(channel).trait;
            if (custom.range() > 0 && store.memories.isOn(channel)) {
                probe(channel, store.agentOf(channel), custom);
            }
        }
        near.clear();
    }

    private void probe(int channel, Agent<?> agent, CustomSense custom) {
        AiActor self = agent.actor();
        if (!self.isPlaced()) {
            return;
        }
        store.world.findActors(self.position(at), custom.range(), near);
        SenseProbe probe = probes.get(custom.sense());
        try {
            for (int i = 0; i < near.size(); i++) {
                AiActor other = near.get(i);
                if (other != self && store.detects(channel, other)) {
                    double strength = probe == null ? 1 : Require.finite("strength", probe.strength(agent, other));
                    if (strength > 0) {
                        reports.add(agent, custom.sense(), other, other.position(at), strength, null);
                    }
                }
            }
        } catch (Throwable thrown) {
            crashes.report(agent, "the probe of " + custom.sense(), thrown);
        }
    }
}
