package dev.vigil.perception.internal.sight;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import dev.vigil.perception.Concealment;
import dev.vigil.perception.internal.sense.Percept;
import java.util.List;

/** How hard one actor is to see. Only an actor for which the game has said so has one. */
final class Appearance {
    /** In the order that a snapshot holds them. */
    static final List<Concealment> KINDS = List.of(Concealment.HIDING_PLACE, Concealment.COVER, Concealment.STEALTH);

    private static final int ALL_KINDS = 0b111;

    double visibility = 1;

    /** A bit for each kind of {@link Concealment}, by its place in {@link #KINDS}. */
    int concealment;

    // Where, when and how it last hid.
    private final Vec place = new Vec();
    private long hidAt;
    private Concealment kind = Concealment.COVER;

    boolean has(Concealment which) {
        return (concealment >> KINDS.indexOf(which) & 1) != 0;
    }

    void set(AiActor actor, Concealment which, boolean concealed) {
        if (concealed == has(which)) {
            return;
        }
        concealment ^= 1 << KINDS.indexOf(which);
        if (concealed) {
            actor.position(place);
            hidAt = actor.world().exactTime();
            kind = which;
        }
    }

    /** Gives a sighting of the hiding place, or returns false unless the actor has hidden since the previous update. */
    boolean showHiding(Percept out, long previous, long now) {
        out.set(place, now, 1, kind.tag());
        return has(kind) && hidAt >= previous;
    }

    boolean isOrdinary() {
        return concealment == 0 && visibility == 1;
    }

    void save(SnapshotWriter out) {
        out.writeDouble(visibility);
        out.writeInt(concealment);
        if (concealment != 0) {
            out.writeVec(place);
            out.writeLong(hidAt);
            out.writeEnum(kind);
        }
    }

    static Appearance load(SnapshotReader in) {
        Appearance read = new Appearance();
        read.visibility = in.readDouble();
        read.concealment = in.readInt();
        in.require(read.visibility >= 0 && Double.isFinite(read.visibility), "visibility");
        if (read.concealment != 0) {
            in.readVec(read.place);
            read.hidAt = in.readLong();
            read.kind = in.readEnum(Concealment.values());
        }
        in.require(
                (read.concealment & ~ALL_KINDS) == 0
                        && read.place.isFinite()
                        && read.hidAt >= 0
                        && read.hidAt <= in.exactTime(),
                "concealment");
        return read;
    }
}
