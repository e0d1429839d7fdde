package dev.vigil.agent.internal.world;

import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Pose;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.run.Leases;
import dev.vigil.agent.internal.snapshot.RestoreSupplies;
import dev.vigil.agent.internal.space.PawnLink;
import dev.vigil.agent.internal.stream.RestoreNotes;
import dev.vigil.agent.internal.stream.SnapshotInput;
import dev.vigil.agent.internal.stream.SnapshotOutput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An actor as a snapshot holds it. */
final class ActorSnapshot {
    /** The world's present handle if it has one of this id, or else a new one. */
    final ActorHandle<?> actor;

    final long order;

    private final String name;
    private final Faction faction;
    private final GameTag[] tags;
    private final @Nullable Pose pose;
    private final boolean placed;
    private final Vec turned = new Vec(1, 0, 0);
    private @Nullable Object pawn;
    private PawnLink link = PawnLink.PUSHED;

    static void save(ActorHandle<?> actor, SnapshotOutput out) {
        out.writeLong(actor.id());
        out.writeLong(actor.order());
        out.writeString(actor.name == null ? "" : actor.name);
        out.writeString(actor.faction().name());
        out.writeBoolean(actor.pawn != actor);
        saveTags(actor, out);
        out.writeBoolean(actor.isMovable());
        if (actor.isMovable()) {
            boolean placed = actor.isPlaced();
            out.writeBoolean(placed);
            Pose pose = new Pose();
            // As the pawn has it: a facing that was normalized and rounded to floats again would differ.
            if (actor.link.reads() && placed) {
                actor.world.poses.readPawn(actor.slot, pose);
            } else {
                actor.lastPose(pose);
            }
            out.writeVec(pose.position);
            out.writeVec(pose.facing);
            Vec written = actor.world.poses.writtenFacing(actor.slot, pose.position);
            boolean differs = actor.link.writes() && !written.equals(pose.facing);
            out.writeBoolean(differs);
            if (differs) {
                out.writeVec(written);
            }
        }
    }

    /** Those that tasks hold are saved with the tasks, so that they go if the behavior has changed. */
    private static void saveTags(ActorHandle<?> actor, SnapshotOutput out) {
        if (actor.tags.length == 0) {
            out.writeInt(0);
            return;
        }
        List<GameTag> tags = new ArrayList<>(Arrays.asList(actor.tags));
        tags.removeIf(Objects::isNull);
        if (actor.agent != null) {
            Leases.removeHeldTags(actor.agent, tags);
        }
        // Sorted, since a restore adds the held ones last.
        tags.sort(Comparator.comparing(GameTag::name));
        out.writeInt(tags.size());
        tags.forEach(out::writeTag);
    }

    ActorSnapshot(World world, SnapshotInput in, RestoreSupplies options, long created) {
        long id = in.readLong();
        order = in.readLong();
        name = in.readString();
        faction = Faction.of(in.readString());
        ActorHandle<?> present = world.actors.find(id);
        // One that the saved world had not yet created has only reused the id.
        boolean newer = present != null && present.order() >= created;
        if (in.readBoolean()) {
            findPawn(id, newer ? null : present, options);
        } else if (present != null
                && present.pawn != present
                && present.order() == order
                && name.equals(present.name)) {
            // The game's handle and behavior are typed for this pawn.
            pawn = present.pawn;
            link = present.link;
            in.note(name, "it had no pawn when it was saved, and keeps the one that it has now");
        }
        present = present != null && newer && present.pawn != pawn ? null : present;
        tags = new GameTag[in.readCount()];
        Arrays.setAll(tags, unused -> in.readTag());
        pose = in.readBoolean() ? new Pose() : null;
        placed = pose == null || in.readBoolean();
        if (pose != null) {
            in.require(
                    in.readVec(pose.position).isFinite()
                            && Double.isFinite(in.readVec(pose.facing).length()),
                    "pose");
            turned.set(pose.facing);
            in.require(!in.readBoolean() || Double.isFinite(in.readVec(turned).length()), "facing");
        }
        actor = present != null ? present : new ActorHandle<>(world, id, null, PawnLink.PUSHED, faction);
        in.require(in.actors.put(id, actor) == null, "actor id");
    }

    private void findPawn(long id, @Nullable ActorHandle<?> present, RestoreSupplies options) {
        for (RestoreSupplies.PawnSource source : options.pawnSources) {
            pawn = source.pawns().apply(id);
            if (pawn != null) {
                link = source.link();
                return;
            }
        }
        if (present == null || present.pawn == present) {
            throw new SnapshotException("there is no pawn for actor " + id + (name.isEmpty() ? "" : " (" + name + ")")
                    + (options.pawnSources.isEmpty()
                            ? ": supply it with RestoreOptions.pawns"
                            : ": RestoreOptions.pawns gave null"));
        }
        pawn = present.pawn;
        link = present.link;
    }

    void apply(World world, RestoreNotes report) {
        actor.removed = false;
        actor.pawn = pawn == null ? actor : pawn;
        actor.link = link;
        actor.name = name.isEmpty() ? null : name;
        actor.side = world.diplomacy.side(faction);
        actor.tags = tags;
        actor.tagged = tags.length > 0;

        world.actors.created = order;
        world.actors.add(actor);
        if (pose != null && !actor.isMovable()) {
            report.note(
                    actor.name(), "its pose was saved but cannot be put back, since its PoseAccess is now read-only");
        } else if (pose != null) {
            try {
                world.poses.restore(actor.slot, pose, turned, placed);
            } catch (RuntimeException thrown) {
                world.run.crashes().report(actor, null, "writing its pose", thrown);
            }

            if (!placed && link.reads()) {
                report.note(actor.name(), "its pose was not finite at the save, so it is back at its last finite one");
            }
        }
    }
}
