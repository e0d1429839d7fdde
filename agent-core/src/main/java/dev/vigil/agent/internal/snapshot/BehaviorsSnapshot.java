package dev.vigil.agent.internal.snapshot;

import dev.vigil.agent.Agent;
import dev.vigil.agent.internal.run.AgentState;
import dev.vigil.agent.internal.run.BehaviorIdentity.Look;
import dev.vigil.agent.internal.run.Program;
import dev.vigil.agent.internal.stream.SnapshotInput;
import dev.vigil.agent.internal.stream.SnapshotOutput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which behavior each agent ran, as a snapshot holds it. */
public final class BehaviorsSnapshot {
    /**
     * One agent's.
     *
     * @param variant agents have the same number if their behaviors had the same look and the same code
     * @param tookTwin see {@link Agent#tookTwin}
     */
    record Entry(Look look, int variant, boolean tookTwin) {}

    private record Variant(Look look, List<Class<?>> code) {}

    /** By their numbers. Two are equal if they differed in code alone. */
    final List<Look> variants = new ArrayList<>();

    /** In the order of the agents; null for one that had no behavior. */
    final List<@Nullable Entry> entries = new ArrayList<>();

    public static void save(List<AgentState<?>> agents, SnapshotOutput out) {
        Map<Variant, Integer> numbers = new HashMap<>();
        Map<Program, Integer> byProgram = new HashMap<>();
        out.writeInt(agents.size());
        for (AgentState<?> agent : agents) {
            Program program = agent.program;
            if (program == null) {
                out.writeInt(-1);
                continue;
            }
            int fresh = numbers.size();
            Look look = program.identity.look;
            int number = byProgram.computeIfAbsent(
                    program, first -> numbers.computeIfAbsent(new Variant(look, first.identity.code), unused -> fresh));
            out.writeInt(number);
            if (number == fresh) {
                out.writeString(look.name());
                out.writeLong(look.structure());
                out.writeLong(look.settings());
            }
            out.writeBoolean(agent.tookTwin);
        }
    }

    BehaviorsSnapshot(SnapshotInput in) {
        for (int count = in.version() < 2 ? 0 : in.readCount(); count > 0; count--) {
            int number = in.readInt();
            in.require(number >= -1 && number <= variants.size(), "behavior");
            if (number == variants.size()) {
                variants.add(new Look(in.readString(), in.readLong(), in.readLong()));
            }
            entries.add(number < 0 ? null : new Entry(variants.get(number), number, in.readBoolean()));
        }
    }
}
