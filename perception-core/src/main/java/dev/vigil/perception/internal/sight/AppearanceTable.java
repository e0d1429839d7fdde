package dev.vigil.perception.internal.sight;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.perception.Concealment;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.memory.TargetTable;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.shape.SightPoints;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How each target looks: its silhouette, its visibility and its concealment. Most actors have none of these. */
public final class AppearanceTable {
    private static final int MOST_OUTSIZED = 8;

    private final MemoryStore store;
    private final Percept scratch = new Percept();
    private @Nullable SightPoints[] silhouettes = {};
    private @Nullable Appearance[] appearances = {};
    private int silhouetteCount;
    private int concealedCount;

    /** The targets with the few widest silhouettes. Each search looks at them, so that they widen none. */
    private final IntList outsized = new IntList();

    /** The widest reaches, the widest first. */
    private final double[] widest = new double[MOST_OUTSIZED + 1];

    private boolean silhouettesChanged;

    public AppearanceTable(MemoryStore store) {
        this.store = store;
    }

    @Nullable
    SightPoints silhouette(int target) {
        return target < silhouettes.length ? silhouettes[target] : null;
    }

    boolean hasSilhouettes() {
        return silhouetteCount > 0;
    }

    /** The farthest that a point of a silhouette lies from its actor, but for the {@link #outsized}. */
    double usualReach() {
        rankSilhouettes();
        return widest[MOST_OUTSIZED];
    }

    IntList outsized() {
        rankSilhouettes();
        return outsized;
    }

    private void rankSilhouettes() {
        if (!silhouettesChanged) {
            return;
        }
        silhouettesChanged = false;
        Arrays.fill(widest, 0);
        for (SightPoints silhouette : silhouettes) {
            for (int at = MOST_OUTSIZED; silhouette != null && at >= 0 && silhouette.reach > widest[at]; at--) {
                if (at < MOST_OUTSIZED) {
                    widest[at + 1] = widest[at];
                }
                widest[at] = silhouette.reach;
            }
        }
        outsized.clear();
        for (int target = 0; target < silhouettes.length; target++) {
            SightPoints silhouette = silhouettes[target];
            if (silhouette != null && silhouette.reach > widest[MOST_OUTSIZED]) {
                outsized.add(target);
            }
        }
    }

    public void setSilhouette(AiActor actor, @Nullable SightPoints silhouette) {
        setSilhouette(store.targets.obtain(actor), silhouette);
    }

    private void setSilhouette(int target, @Nullable SightPoints silhouette) {
        SightPoints former = silhouette(target);
        if (silhouette == former) {
            return;
        }
        if (target >= silhouettes.length) {
            silhouettes = Arrays.copyOf(silhouettes, store.targets.capacity());
        }
        silhouettes[target] = silhouette;
        silhouetteCount += (silhouette == null ? 0 : 1) - (former == null ? 0 : 1);
        silhouettesChanged = true;
    }

    private @Nullable Appearance of(int target) {
        return target != TargetTable.NONE && target < appearances.length ? appearances[target] : null;
    }

    boolean isAnyoneConcealed() {
        return concealedCount > 0;
    }

    /** A bit for each kind. */
    int concealment(int target) {
        Appearance appearance = of(target);
        return appearance == null ? 0 : appearance.concealment;
    }

    public boolean isConcealed(AiActor actor, Concealment kind) {
        Appearance appearance = of(store.targets.find(actor));
        return appearance != null && appearance.has(kind);
    }

    public void setConcealed(AiActor actor, Concealment kind, boolean concealed) {
        int target = store.targets.obtain(actor);
        concealedCount -= Integer.signum(concealment(target));
        obtain(target).set(actor, kind, concealed);
        concealedCount += Integer.signum(concealment(target));
    }

    double visibility(int target) {
        Appearance appearance = of(target);
        return appearance == null ? 1 : appearance.visibility;
    }

    public double visibility(AiActor actor) {
        return visibility(store.targets.find(actor));
    }

    public void setVisibility(AiActor actor, double visibility) {
        obtain(store.targets.obtain(actor)).visibility = visibility;
    }

    private Appearance obtain(int target) {
        Appearance appearance = of(target);
        if (appearance == null) {
            appearance = new Appearance();
            put(target, appearance);
        }
        return appearance;
    }

    private void put(int target, @Nullable Appearance appearance) {
        if (appearance == of(target)) {
            return;
        }
        if (target >= appearances.length) {
            appearances = Arrays.copyOf(appearances, store.targets.capacity());
        }
        concealedCount -= Integer.signum(concealment(target));
        appearances[target] = appearance;
        concealedCount += Integer.signum(concealment(target));
    }

    /** A sighting of the hiding place, in an object that the next call reuses, if the target has only just hidden. */
    @Nullable
    Percept hiding(int target) {
        Appearance appearance = of(target);
        long previous = store.now() - Ticks.of(store.world.dt());
        return appearance != null && appearance.showHiding(scratch, previous, store.now()) ? scratch : null;
    }

    /** The target's number is about to be reused. */
    public void remove(int target) {
        setSilhouette(target, null);
        put(target, null);
    }

    public void clear() {
        Arrays.fill(silhouettes, null);
        Arrays.fill(appearances, null);
        silhouetteCount = 0;
        concealedCount = 0;
        silhouettesChanged = true;
    }

    public void saveSilhouettes(SnapshotWriter out) {
        for (AiActor actor : hasSilhouettes() ? store.world.actors() : List.<AiActor>of()) {
            int target = store.targets.find(actor);
            SightPoints silhouette = target == TargetTable.NONE ? null : silhouette(target);
            if (silhouette != null) {
                out.writeActor(actor);
                silhouette.save(out);
            }
        }
        out.writeActor(null);
    }

    public void loadSilhouettes(SnapshotReader in, List<Runnable> steps) {
        for (AiActor next = in.readActor(); next != null; next = in.readActor()) {
            AiActor actor = next;
            SightPoints silhouette = SightPoints.load(in);
            steps.add(() -> setSilhouette(actor, silhouette));
        }
    }

    public void saveAppearances(SnapshotWriter out) {
        for (AiActor actor : appearances.length > 0 ? store.world.actors() : List.<AiActor>of()) {
            Appearance appearance = of(store.targets.find(actor));
            if (appearance != null && !appearance.isOrdinary()) {
                out.writeActor(actor);
                appearance.save(out);
            }
        }
        out.writeActor(null);
    }

    public void loadAppearances(SnapshotReader in, List<Runnable> steps) {
        for (AiActor next = in.readActor(); next != null; next = in.readActor()) {
            AiActor actor = next;
            Appearance appearance = Appearance.load(in);
            steps.add(() -> put(store.targets.obtain(actor), appearance));
        }
    }
}
