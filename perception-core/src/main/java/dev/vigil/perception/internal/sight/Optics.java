package dev.vigil.perception.internal.sight;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.perception.internal.shape.FieldOfView;
import dev.vigil.perception.internal.shape.Offset;

/** The settings that only sight has. */
public record Optics(FieldOfView field, Offset eye, boolean occludable, Acuity acuity) {
    public static Optics of(FieldOfView field) {
        return new Optics(field, Offset.NONE, true, Acuity.DEFAULT);
    }

    public Optics with(FieldOfView changed) {
        return new Optics(changed, eye, occludable, acuity);
    }

    public Optics with(Offset changed) {
        return new Optics(field, changed, occludable, acuity);
    }

    public Optics with(Acuity changed) {
        return new Optics(field, eye, occludable, changed);
    }

    public void save(SnapshotWriter out) {
        field.save(out);
        eye.save(out);
        out.writeBoolean(occludable);
        acuity.save(out);
    }

    public static Optics load(SnapshotReader in) {
        return new Optics(FieldOfView.load(in), Offset.load(in), in.readBoolean(), Acuity.load(in));
    }
}
