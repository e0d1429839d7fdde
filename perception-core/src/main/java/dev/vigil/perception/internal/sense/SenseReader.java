package dev.vigil.perception.internal.sense;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.SnapshotReader;
import java.util.Objects;

/** Reads and checks what a {@link SenseWriter} wrote. */
public final class SenseReader {
    private final SnapshotReader in;
    private final DefinitionCodec codec;

    public SenseReader(SnapshotReader in, DefinitionCodec codec) {
        this.codec = codec;
        this.in = in;
    }

    public SnapshotReader plain() {
        return in;
    }

    public Percept readPercept() {
        Percept read = new Percept();
        in.readVec(read.position);
        in.readVec(read.velocity);
        read.time = in.readLong();
        read.strength = in.readDouble();
        String tag = readText();
        read.tag = tag.isEmpty() ? null : GameTag.of(tag);
        in.require(read.position.isFinite() && read.velocity.isFinite() && Double.isFinite(read.strength), "stimulus");
        in.require(read.time >= 0 && read.time <= in.exactTime(), "time of a stimulus");
        return read;
    }

    public String readText() {
        return in.readString();
    }

    public SenseSettings readSettings() {
        return codec.load(in);
    }

    public AiActor readSomebody() {
        AiActor actor = in.readActor();
        in.require(actor != null, "actor");
        return Objects.requireNonNull(actor);
    }
}
