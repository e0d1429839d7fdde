package dev.vigil.inspector;

import dev.vigil.agent.NodeOutline;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The chunk that is being recorded, as the values that it will be written from. */
final class Draft {
    final Texts texts = new Texts();
    final List<Object> actors = new ArrayList<>();
    final List<Object> bands = new ArrayList<>();
    final List<Object> changes = new ArrayList<>();
    final List<Object> poses = new ArrayList<>();
    final List<Object> events = new ArrayList<>();
    final List<Object> drawings = new ArrayList<>();
    final List<Integer> samples = new ArrayList<>();

    /** About how many values it holds, apart from its texts. */
    long values;

    @Nullable
    Block scenery;

    private final List<Double> frames = new ArrayList<>();
    private final Map<NodeOutline, Integer> outlineIndexes = new LinkedHashMap<>();
    private final List<Object> outlines = new ArrayList<>();
    private final OutlineTable table;
    /** The world's time less the recording's. */
    private final double shift;

    private final boolean restored;
    private double lastWorldTime;

    /** Its first frame is at {@code start} on the recording's clock, and at {@code worldTime} on the world's. */
    Draft(OutlineTable table, double start, double worldTime, double shift, boolean restored) {
        this.table = table;
        this.shift = shift;
        this.restored = restored;
        lastWorldTime = worldTime;
        frames.add(start);
    }

    static double toMicroseconds(double seconds) {
        return Math.rint(seconds * 1e6) / 1e6;
    }

    /** A time of the world on the recording's clock. One that is not finite is written as null. */
    double time(double worldTime) {
        return toMicroseconds(worldTime - shift);
    }

    /** Adds a frame, unless the last is at this time of the world. */
    void advanceTo(double worldTime) {
        if (worldTime != lastWorldTime) {
            lastWorldTime = worldTime;
            frames.add(Math.max(end(), time(worldTime)));
            values++;
        }
    }

    int frame() {
        return frames.size() - 1;
    }

    double start() {
        return frames.get(0);
    }

    double end() {
        return frames.get(frame());
    }

    /** A rough measure of its memory, in bytes. */
    long weight() {
        return 24 * values + texts.weight();
    }

    /** Appends an entry that starts with the present frame, which takes the place of {@code items[0]}. */
    void add(List<Object> list, @Nullable Object... items) {
        items[0] = frame();
        list.add(Json.array(items));
        values += items.length + 2;
    }

    @Nullable
    Integer outline(@Nullable NodeOutline top) {
        if (top != null && outlineIndexes.putIfAbsent(top, outlines.size()) == null) {
            outlines.add(table.describe(top));
        }
        return top == null ? null : outlineIndexes.get(top);
    }

    /** Compresses what it holds now. It can go on afterwards. */
    Chunk seal() {
        Map<String, @Nullable Object> summary = Json.object("start", start(), "end", end(), "restored", restored);
        summary.put("shift", toMicroseconds(shift));
        summary.putAll(Json.object("frames", frames, "actors", actors, "outlines", outlines, "agents", bands));
        Map<String, @Nullable Object> detail = Json.object("texts", texts.all, "samples", samples, "poses", poses);
        detail.putAll(Json.object("agents", changes, "events", events, "drawings", drawings));
        return new Chunk(start(), end(), scenery, Block.of(Block.SUMMARY, summary), Block.of(Block.DETAIL, detail));
    }
}
