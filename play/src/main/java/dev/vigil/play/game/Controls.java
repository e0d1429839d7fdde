package dev.vigil.play.game;

import dev.vigil.agent.Vec;
import java.util.EnumSet;
import java.util.Set;

/** What the player asks for. A press waits here for the next step, since a frame may have none. */
public final class Controls {
    /** Of any length. With none, the player stands still. */
    public final Vec heading = new Vec();

    /** The point under the cursor. */
    public final Vec aim = new Vec();

    public boolean running;

    private final Set<Action> pressed = EnumSet.noneOf(Action.class);

    public void press(Action action) {
        pressed.add(action);
    }

    boolean wasPressed(Action action) {
        return pressed.contains(action);
    }

    void forgetPresses() {
        pressed.clear();
    }

    boolean isMoving() {
        return heading.length() > 0;
    }
}
