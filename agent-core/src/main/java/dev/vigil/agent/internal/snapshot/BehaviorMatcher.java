package dev.vigil.agent.internal.snapshot;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.internal.run.AgentState;
import dev.vigil.agent.internal.run.BehaviorIdentity;
import dev.vigil.agent.internal.run.BehaviorIdentity.Look;
import dev.vigil.agent.internal.run.Program;
import dev.vigil.agent.internal.run.Programs;
import dev.vigil.agent.internal.snapshot.BehaviorsSnapshot.Entry;
import dev.vigil.agent.internal.stream.SnapshotInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the behavior of each agent in a snapshot, and refuses rather than guess. It looks among those that the game supplied,
 * then at what the agent ran if this world made the snapshot, and last among those that the world has run.
 */
public final class BehaviorMatcher {
    private static final String FIX = "give each its own name with Behaviors.named";

    /** What is known of one agent. {@code original} is what it ran at the save, and {@code present} what it runs now. */
    private record Wanted(
            AgentState<?> agent,
            Entry saved,
            @Nullable BehaviorIdentity original,
            @Nullable BehaviorIdentity present) {}

    private final Programs programs;
    private final SnapshotInput in;
    private final RestoreSupplies options;
    private final BehaviorsSnapshot image;
    private final List<@Nullable BehaviorIdentity> originals;
    private final Set<@Nullable BehaviorIdentity> originalSet;
    /** Before this restore lays out any that were supplied. */
    private final List<BehaviorIdentity> known = new ArrayList<>();

    private final Map<Integer, BehaviorIdentity> byVariant = new HashMap<>();
    private final Map<Look, Integer> variantCounts = new HashMap<>();
    private final Set<String> noted = new HashSet<>();

    public BehaviorMatcher(
            Programs programs, SnapshotInput in, RestoreSupplies options, SaveHistory.@Nullable Originals history) {
        this.programs = programs;
        this.in = in;
        this.options = options;
        image = new BehaviorsSnapshot(in);
        image.variants.forEach(look -> variantCounts.merge(look, 1, Integer::sum));
        originals = history == null ? new ArrayList<>() : history.behaviors();
        originalSet = new HashSet<>(originals);
        programs.all.forEach(program -> known.add(program.identity));
    }

    /** What the snapshot says of the behavior of its agent at this place. */
    Entry entry(int index, String name, long structure) {
        if (in.version() < 2) {
            return new Entry(new Look(name, structure, 0), index, false);
        }
        Entry entry = index < image.entries.size() ? image.entries.get(index) : null;
        if (entry == null || !entry.look().name().equals(name) || entry.look().structure() != structure) {
            throw in.damaged("behavior");
        }
        return entry;
    }

    Program find(AgentState<?> agent, int index, Entry saved) {
        Wanted wanted = new Wanted(
                agent,
                saved,
                index < originals.size() ? originals.get(index) : null,
                agent.program == null ? null : agent.program.identity);
        BehaviorIdentity found = amongSupplied(wanted);
        if (found == null) {
            found = wanted.original != null ? wanted.original : amongKnown(wanted);
        }
        boolean tuned = !fits(found, saved.look()) || (wanted.original != null && wanted.original.isTwinOf(found));
        if (tuned && found.look.structure() == saved.look().structure()) {
            noteOnce(
                    saved,
                    "its settings or its code have changed since the save, and its agents go on with the new ones");
        }
        return programs.of(found.behavior);
    }

    private @Nullable BehaviorIdentity amongSupplied(Wanted wanted) {
        Look look = wanted.saved.look();
        BehaviorIdentity original = wanted.original;
        List<BehaviorIdentity> supplied = new ArrayList<>();
        for (Behavior<?> behavior : options.named(look.name())) {
            if (original != null && behavior == original.behavior) {
                return original;
            }
            supplied.add(programs.of(behavior).identity);
        }
        List<BehaviorIdentity> alike = those(supplied, each -> fits(each, look));
        if (alike.isEmpty()) {
            return patched(wanted, supplied);
        }
        if (original != null) {
            alike.removeIf(each -> originalSet.contains(each) || (hasTwins(look) && each.isTwinOf(original)));
            return alike.size() == 1 ? alike.get(0) : original;
        }
        if (alike.size() == 1 && !hasTwins(look)) {
            return alike.get(0);
        }
        if (hasTwins(look) || alike.contains(wanted.present)) {
            return present(wanted, alike);
        }
        throw ambiguous(wanted);
    }

    private BehaviorIdentity amongKnown(Wanted wanted) {
        Look look = wanted.saved.look();
        List<BehaviorIdentity> namesakes = those(known, each -> each.look.name().equals(look.name()));
        List<BehaviorIdentity> alike = those(namesakes, each -> fits(each, look));
        if (alike.size() == 1 && !hasTwins(look) && !wanted.saved.tookTwin()) {
            return alike.get(0);
        }
        BehaviorIdentity found = alike.isEmpty() ? patched(wanted, namesakes) : present(wanted, alike);
        if (found == null) {
            throw new SnapshotException("the world lacks the behavior named '" + look.name() + "' that "
                    + subject(wanted) + " ran: supply it with RestoreOptions.behaviors");
        }
        return found;
    }

    /** Of several that look alike, an agent can keep its own, as in a level that was built again. */
    private BehaviorIdentity present(Wanted wanted, List<BehaviorIdentity> alike) {
        BehaviorIdentity present = wanted.present;
        if (present == null
                || !fits(present, wanted.saved.look())
                || wanted.saved.tookTwin()
                || (wanted.agent.swapped && alike.stream().anyMatch(present::isTwinOf))
                || (in.version() >= 2 && !isConsistent(wanted.saved, present))) {
            throw ambiguous(wanted);
        }
        if (wanted.agent.swapped && alike.size() > 1) {
            noteOnce(
                    wanted.saved,
                    "several behaviors of this name look alike, and agents that have swapped keep their present one: "
                            + FIX);
        }
        return present;
    }

    /** Whether agents that had the same code get the same again, and no others do. */
    private boolean isConsistent(Entry saved, BehaviorIdentity chosen) {
        BehaviorIdentity earlier = byVariant.get(saved.variant());
        if (earlier != null) {
            return !earlier.isTwinOf(chosen);
        }
        boolean taken = byVariant.values().stream()
                .anyMatch(other -> other.look.equals(chosen.look) && !other.isTwinOf(chosen));
        byVariant.put(saved.variant(), chosen);
        return !taken;
    }

    /** The namesake that can only be a later version of the saved behavior. Null if all of them are other saved ones. */
    private @Nullable BehaviorIdentity patched(Wanted wanted, List<BehaviorIdentity> namesakes) {
        Look look = wanted.saved.look();
        List<BehaviorIdentity> spare = those(namesakes, each -> !variantCounts.containsKey(each.look));
        if (spare.isEmpty()) {
            return null;
        }
        if (spare.contains(wanted.present) && !wanted.agent.swapped && !wanted.saved.tookTwin()) {
            return wanted.present;
        }
        List<Look> lost = those(
                image.variants,
                each -> each.name().equals(look.name()) && namesakes.stream().noneMatch(other -> fits(other, each)));
        // A tuned behavior keeps its structure, so those pair off first.
        List<BehaviorIdentity> tuned = those(spare, each -> each.look.structure() == look.structure());
        List<Look> rivals = those(
                lost,
                each -> tuned.isEmpty()
                        ? spare.stream().noneMatch(other -> other.look.structure() == each.structure())
                        : each.structure() == look.structure());
        List<BehaviorIdentity> candidates = tuned.isEmpty()
                ? those(spare, each -> lost.stream().noneMatch(other -> other.structure() == each.look.structure()))
                : tuned;
        if (candidates.isEmpty()) {
            return null;
        }
        if (rivals.size() > 1 || (candidates.size() > 1 && !candidates.contains(wanted.present))) {
            throw ambiguous(wanted);
        }
        return candidates.size() == 1 ? candidates.get(0) : wanted.present;
    }

    /** Format 1 holds no settings. */
    private boolean fits(BehaviorIdentity candidate, Look saved) {
        Look look = candidate.look;
        return in.version() < 2
                ? look.name().equals(saved.name()) && look.structure() == saved.structure()
                : look.equals(saved);
    }

    private boolean hasTwins(Look look) {
        return variantCounts.getOrDefault(look, 1) > 1;
    }

    private static <T> List<T> those(List<T> all, Predicate<T> test) {
        List<T> passed = new ArrayList<>(all);
        passed.removeIf(test.negate());
        return passed;
    }

    private void noteOnce(Entry saved, String what) {
        String line = "behavior '" + saved.look().name() + "': " + what;
        if (noted.add(line)) {
            in.report.note(line);
        }
    }

    private static String subject(Wanted wanted) {
        return "actor " + wanted.agent.id();
    }

    private static SnapshotException ambiguous(Wanted wanted) {
        return new SnapshotException("several behaviors are named '"
                + wanted.saved.look().name() + "', and nothing tells which of them " + subject(wanted) + " ran: " + FIX
                + ". If they are all the same, supply just one with RestoreOptions.behaviors");
    }
}
