package dev.vigil.inspector;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An actor in a recording: who it is, and where it has been. */
final class Subject {
    final AiActor actor;
    final int number;

    /** Null until its agent is first recorded. */
    @Nullable
    AgentTrack track;
    /** Something has been traced for it since the last update ended. */
    boolean traced;
    /** The world's time of its last crash. */
    double crashedAt = Double.NaN;

    private Map<String, @Nullable Object> entry = Json.object();
    /** The differences of x, y and the angle, in the present unbroken run of samples; empty between runs. */
    private final List<List<Long>> run = new ArrayList<>();

    private final long[] last = new long[3];

    Subject(AiActor actor, int number) {
        this.actor = actor;
        this.number = number;
    }

    /** Enters it in a chunk, from the present frame. */
    void begin(Draft draft) {
        entry = Json.object("actor", number, "id", Long.toString(actor.id()), "from", draft.frame(), "until", null);
        rename();
        draft.actors.add(entry);
        draft.values += 20;
        run.clear();
        if (track != null) {
            track.begin(draft);
        }
    }

    private void rename() {
        entry.put("name", Texts.clip(actor.name()));
        entry.put("faction", actor.faction().name());
    }

    AgentTrack track(Draft draft) {
        if (track == null) {
            track = new AgentTrack(number);
            track.begin(draft);
        }
        return track;
    }

    void forgetTrace() {
        crashedAt = Double.NaN;
        if (track != null) {
            track.forgetTrace();
        }
    }

    void end(Draft draft) {
        entry.put("until", draft.frame());
    }

    /** Null if it has no finite pose, or the game's code for reading it throws. */
    @Nullable
    Stance stance() {
        try {
            if (!actor.isPlaced()) {
                return null;
            }
            Space space = actor.world().space();
            Vec at = actor.position(new Vec());
            Vec facing = actor.facing(new Vec());
            return Stance.of(space.u(at), space.v(at), space.u(facing), space.v(facing));
        } catch (RuntimeException unreadable) {
            // The world reports it when it next reads the pose itself.
            return null;
        }
    }

    /** Adds its pose to the chunk's last sample. */
    void sample(Draft draft, @Nullable Stance stance) {
        rename();
        if (stance == null) {
            run.clear();
            return;
        }
        long[] now = {Stance.length(stance.x()), Stance.length(stance.y()), stance.degrees()};
        if (run.isEmpty()) {
            for (int i = 0; i < now.length; i++) {
                run.add(new ArrayList<>());
                last[i] = 0;
            }
            draft.poses.add(Json.array(number, draft.samples.size() - 1, run.get(0), run.get(1), run.get(2)));
        }
        // The angle goes the short way round, and so may pass a full turn.
        now[2] = last[2] + Math.floorMod(now[2] - last[2] + 180, 360L) - 180;
        for (int i = 0; i < now.length; i++) {
            run.get(i).add(now[i] - last[i]);
            last[i] = now[i];
        }
        draft.values++;
    }
}
