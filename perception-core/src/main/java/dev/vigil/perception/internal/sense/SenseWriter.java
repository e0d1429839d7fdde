package dev.vigil.perception.internal.sense;

import dev.vigil.agent.SnapshotWriter;

/** Writes the values that recur in perception's part of one snapshot. {@link SenseReader} reads them. */
public final class SenseWriter {
    private final SnapshotWriter out;
    private final DefinitionCodec codec;

    public SenseWriter(SnapshotWriter out, DefinitionCodec codec) {
        this.codec = codec;
        this.out = out;
    }

    public SnapshotWriter plain() {
        return out;
    }

    public void writePercept(Percept percept) {
        out.writeVec(percept.position);
        out.writeVec(percept.velocity);
        out.writeLong(percept.time);
        out.writeDouble(percept.strength);
        writeText(percept.tag == null ? "" : percept.tag.name());
    }

    public void writeText(String text) {
        out.writeString(text);
    }

    public void writeSettings(SenseSettings settings) {
        codec.save(settings.trait, out);
    }
}
