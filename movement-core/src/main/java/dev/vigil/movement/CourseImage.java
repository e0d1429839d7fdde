package dev.vigil.movement;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.movement.Course.Need;
import dev.vigil.movement.Course.State;
import dev.vigil.movement.internal.util.SnapshotValues;

/** A {@link Course} in a snapshot. */
final class CourseImage {
    private CourseImage() {}

    // What a state does not use is left over from earlier runs, and must not reach the hash.
    static void save(Course course, SnapshotWriter out) {
        out.writeEnum(course.state);
        out.writeDouble(course.within);
        out.writeDouble(course.ownSpeed);
        out.writeDouble(course.spareTime);
        if (course.state == State.NONE) {
            return;
        }
        out.writeEnum(course.state == State.FAILED ? course.failure : MoveFailure.UNREACHABLE);
        out.writeEnum(course.need);
        out.writeActor(course.target);
        if (course.target != null) {
            out.writeBoolean(course.beside);
            out.writeDouble(course.offsetU);
            out.writeDouble(course.offsetV);
        }
        out.writeVec(course.goal);
        out.writeDouble(course.reach);
        out.writeDouble(course.headway);
        out.writeDouble(course.stalledFor);
        out.writeInt(course.path.size());
        for (int i = 0; i < course.path.size(); i++) {
            out.writeVec(course.path.waypoint(i, course.walker.system.spot));
        }
        if (course.path.size() > 0) {
            out.writeBoolean(course.path.isComplete());
            out.writeInt(course.next);
            out.writeVec(course.plannedGoal);
            out.writeDouble(course.lastRemaining);
        }
    }

    static void load(Course course, SnapshotReader in) {
        course.state = in.readEnum(State.values());
        course.within = SnapshotValues.amount(in, "acceptance radius");
        course.ownSpeed = SnapshotValues.amount(in, "speed");
        course.spareTime = SnapshotValues.amount(in, "spare time");
        if (course.state == State.NONE) {
            return;
        }
        course.failure = in.readEnum(MoveFailure.values());
        course.need = in.readEnum(Need.values());
        course.target = in.readActor();
        if (course.target != null) {
            course.beside = in.readBoolean();
            course.offsetU = SnapshotValues.number(in, "offset");
            course.offsetV = SnapshotValues.number(in, "offset");
        }
        SnapshotValues.point(in, course.goal);
        course.reach = SnapshotValues.amount(in, "acceptance radius");
        course.headway = SnapshotValues.amount(in, "headway");
        course.stalledFor = SnapshotValues.amount(in, "time stalled");
        for (int count = in.readCount(); count > 0; count--) {
            course.path.add(SnapshotValues.point(in, course.waypoint));
        }
        if (course.path.size() > 0) {
            course.path.finish(in.readBoolean() ? PathStatus.COMPLETE : PathStatus.PARTIAL);
            int index = in.readInt();
            in.require(index >= 0 && index < course.path.size() && course.isLive(), "place on a path");
            course.headFor(index);
            SnapshotValues.point(in, course.plannedGoal);
            course.lastRemaining = SnapshotValues.amount(in, "distance");
        }
    }
}
