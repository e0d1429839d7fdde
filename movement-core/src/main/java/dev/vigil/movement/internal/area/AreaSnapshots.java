package dev.vigil.movement.internal.area;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.spi.SavedByOwner;
import dev.vigil.movement.Area;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Puts the {@link AvoidedAreas} into snapshots, and lets the game's own handles find them again afterwards. An area of the
 * game's own class with no codec is not saved, and a restore leaves it alone.
 */
final class AreaSnapshots {
    private final Function<Area, byte @Nullable []> savedForm;
    private final List<Area> all;
    /** Those that the last restore put in place. The game may know one by another object of the same shape. */
    private final List<Area> restored = new ArrayList<>();
    /** Of those, the ones that it read from the snapshot, and that the game has not yet put back itself. */
    private final List<Area> copies = new ArrayList<>();

    AreaSnapshots(Function<Area, byte @Nullable []> savedForm, List<Area> all) {
        this.savedForm = savedForm;
        this.all = all;
    }

    /** Whether the area is there already as a restored copy, whose place it then takes. */
    boolean claim(Area area) {
        Area copy = findLike(area, copies);
        if (copy != null) {
            forget(copy);
            all.set(all.indexOf(copy), area);
        }
        return copy != null;
    }

    /** The object under which an area is listed, if it is at all. */
    Area listedAs(Area area) {
        Area like = all.contains(area) ? null : findLike(area, restored);
        return like == null ? area : like;
    }

    void forget(Area area) {
        restored.remove(area);
        copies.remove(area);
    }

    private @Nullable Area findLike(Area area, List<Area> among) {
        byte[] form = area instanceof StockArea || among.isEmpty() || !isSaved(area) ? null : savedForm.apply(area);
        for (int i = 0; i < among.size(); i++) {
            Area other = among.get(i);
            if (other instanceof StockArea stock
                    ? area instanceof StockArea shape && shape.hasShapeOf(stock)
                    : form != null && Arrays.equals(form, savedForm.apply(other))) {
                return other;
            }
        }
        return null;
    }

    private boolean isSaved(Area area) {
        return area instanceof StockArea || (!(area instanceof SavedByOwner) && savedForm.apply(area) != null);
    }

    /** Those that the game has to put back itself. */
    Object[] unsaved() {
        return all.stream()
                .filter(area -> !(area instanceof SavedByOwner) && !isSaved(area))
                .toArray();
    }

    void save(SnapshotWriter out) {
        for (Area area : all) {
            if (isSaved(area)) {
                out.writeBoolean(true);
                out.writeBoolean(area instanceof StockArea);
                if (area instanceof StockArea stock) {
                    stock.save(out);
                } else {
                    out.writeObject(area, "an avoided area");
                }
            }
        }
        out.writeBoolean(false);
    }

    /** Returns what puts them in place. Format 1 holds none, so the world keeps those that it has. */
    Runnable load(SnapshotReader in) {
        if (in.version() < 2) {
            return () -> {};
        }
        List<Area> saved = new ArrayList<>();
        while (in.readBoolean()) {
            Area area = in.readBoolean() ? StockArea.load(in) : in.readObject(Area.class);
            in.require(area != null, "area");
            saved.add(Objects.requireNonNull(area));
        }
        return () -> replaceWith(saved);
    }

    private void replaceWith(List<Area> saved) {
        List<Area> present = new ArrayList<>(all);
        present.removeIf(area -> !isSaved(area));
        all.removeIf(this::isSaved);
        List<Area> formerCopies = new ArrayList<>(copies);
        restored.clear();
        copies.clear();
        for (Area area : saved) {
            Area kept = findLike(area, present);
            present.remove(kept);
            restored.add(kept == null ? area : kept);
            if (kept == null || formerCopies.contains(kept)) {
                copies.add(kept == null ? area : kept);
            }
        }
        all.addAll(restored);
    }
}
