package dev.vigil.perception;

import dev.vigil.agent.Agent;
import dev.vigil.agent.internal.WorldInternals;
import java.util.Arrays;
import java.util.List;

/** Which observers sight has to visit in an update, by place in {@link Roster#eyes}. It touches none of the others. */
final class LookSchedule {
    /** The places to visit in this update, in order. */
    final IntList due = new IntList();

    private final Perception perception;
    /** The time of each one's next turn to look, or of its next expiry if that is sooner. */
    private long[] visitAt = {};

    private int[] bodies = {};
    private int rosterVersion = -1;
    private boolean listening;

    LookSchedule(Perception perception) {
        this.perception = perception;
    }

    /** An observer that has lost its pose is visited out of turn, to lose what it saw. */
    void findDue(Roster roster, Scene scene, long now) {
        int count = roster.eyes.size();
        if (rosterVersion != roster.version) {
            rosterVersion = roster.version;
            enlist(roster.eyes);
        }
        due.size = 0;
        for (int i = 0; i < count; i++) {
            if (visitAt[i] <= now || !scene.isPlaced(bodies[i])) {
                due.add(i);
            }
        }
    }

    private void enlist(List<Channel> eyes) {
        if (visitAt.length < eyes.size()) {
            visitAt = new long[eyes.size() + eyes.size() / 2];
            bodies = new int[visitAt.length];
        }
        Arrays.fill(visitAt, 0);
        for (int i = 0; i < eyes.size(); i++) {
            eyes.get(i).place = i;
            bodies[i] = eyes.get(i).self;
        }
        if (!listening) {
            listening = true;
            WorldInternals.of(eyes.get(0).agent.world()).onThinkRateChanged(this::visitSoon);
        }
    }

    private void visitSoon(Agent<?> agent) {
        Memory memory = perception.existingMemory(agent);
        Channel eye = memory == null ? null : memory.channel(Sense.SIGHT);
        if (eye != null && eye.place < visitAt.length) {
            visitAt[eye.place] = 0;
        }
    }

    /** An observer that looks only at its think rate has been visited. */
    void putOff(Channel eye) {
        visitAt[eye.place] =
                Math.min(eye.due, WorldInternals.of(eye.agent.world()).nextTurn(eye.agent));
    }
}
