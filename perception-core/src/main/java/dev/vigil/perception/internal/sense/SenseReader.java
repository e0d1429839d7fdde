package dev.vigil.perception.internal.sense;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.SnapshotReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Reads and checks what a {@link SenseWriter} wrote. Format 1 holds each value in full, each time. */
public final class SenseReader {
    private static final int ALL_PARTS =
            SenseWriter.POSITION | SenseWriter.VELOCITY | SenseWriter.TIME | SenseWriter.STRENGTH | SenseWriter.TAG;

    private final SnapshotReader in;
    private final DefinitionCodec codec;
    private final boolean inFull;
    private final List<SenseSettings> settings = new ArrayList<>();
    private final Map<String, GameTag> tags = new HashMap<>();

    public SenseReader(SnapshotReader in, DefinitionCodec codec) {
        this.in = in;
        this.codec = codec;
        inFull = in.version() == 1;
    }

    public SnapshotReader plain() {
        return in;
    }

    public long readTime() {
        return inFull ? in.readLong() : in.exactTime() - in.readLong();
    }

    public Percept readPercept() {
        int parts = inFull ? ALL_PARTS : in.readInt();
        in.require((parts & ~ALL_PARTS) == 0, "stimulus");
        Percept read = new Percept();
        if ((parts & SenseWriter.POSITION) != 0) {
            in.readVec(read.position);
        }
        if ((parts & SenseWriter.VELOCITY) != 0) {
            in.readVec(read.velocity);
        }
        read.time = (parts & SenseWriter.TIME) == 0 ? 0 : readTime();
        read.strength = (parts & SenseWriter.STRENGTH) == 0 ? 0 : in.readDouble();
        String tag = (parts & SenseWriter.TAG) == 0 ? "" : in.readString();
        read.tag = tag.isEmpty() ? null : tags.computeIfAbsent(tag, GameTag::of);
        in.require(read.position.isFinite() && read.velocity.isFinite() && Double.isFinite(read.strength), "stimulus");
        in.require(read.time >= 0 && read.time <= in.exactTime(), "time of a stimulus");
        return read;
    }

    public SenseSettings readSettings() {
        return readShared(settings, () -> codec.load(in), "sense");
    }

    private <T> T readShared(List<T> known, Supplier<T> whole, String what) {
        if (inFull) {
            return whole.get();
        }
        int number = in.readInt();
        in.require(number >= 0 && number <= known.size(), what);
        if (number == known.size()) {
            known.add(whole.get());
        }
        return known.get(number);
    }

    public AiActor readSomebody() {
        AiActor actor = in.readActor();
        in.require(actor != null, "actor");
        return Objects.requireNonNull(actor);
    }
}
