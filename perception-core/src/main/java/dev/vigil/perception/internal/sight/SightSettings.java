package dev.vigil.perception.internal.sight;

import dev.vigil.perception.SenseTrait;
import dev.vigil.perception.internal.sense.SenseBasics;
import dev.vigil.perception.internal.sense.SenseMessages;
import dev.vigil.perception.internal.sense.SenseSettings;
import dev.vigil.perception.internal.shape.Cone;
import dev.vigil.perception.internal.shape.FieldOfView;
import dev.vigil.perception.internal.shape.Offset;

/** The settings of sight, with its {@link Optics} laid out one step nearer for the loops that read them. */
public final class SightSettings extends SenseSettings {
    public final FieldOfView field;
    public final Offset eye;
    final Cone cone;
    final boolean occludable;
    final Acuity acuity;

    public SightSettings(SenseTrait<?> trait, SenseBasics basics, SenseMessages messages, Optics optics) {
        super(trait, basics, messages);
        field = optics.field();
        cone = field.cone();
        eye = optics.eye();
        occludable = optics.occludable();
        acuity = optics.acuity();
    }
}
