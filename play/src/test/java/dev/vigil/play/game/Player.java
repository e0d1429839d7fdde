package dev.vigil.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Plays through the controls, at 64 frames a second. */
final class Player {
    static final double FRAME = 1.0 / 64;

    final List<String> log = new ArrayList<>();
    final Sitting sitting;
    final Controls controls;

    Player(Sitting.Game game) {
        this(game, 1, null);
    }

    Player(Sitting.Game game, long seed, Brain brain) {
        sitting = new Sitting(game, seed, brain, log::add);
        controls = sitting.controls();
    }

    Match match() {
        return sitting.match();
    }

    Agent<?> agent(String name) {
        return match().world().agents().stream()
                .filter(agent -> agent.actor().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** In the stealth game this is heard as a running stride. */
    void placeAt(double x, double y) {
        match().player().setPose(new Pose().at(x, y));
    }

    void play(double seconds) {
        for (int frame = 0; frame < seconds / FRAME; frame++) {
            sitting.advance(FRAME);
        }
    }

    void playUntil(BooleanSupplier done) {
        for (int frame = 0; !done.getAsBoolean(); frame++) {
            assertThat(frame * FRAME).as("at %s, after %s", match().here(), log).isLessThan(60);
            sitting.advance(FRAME);
        }
    }

    void press(Action action) {
        controls.press(action);
        play(FRAME);
    }

    /** Goes straight to each pair of coordinates in turn. */
    void go(boolean running, double... route) {
        controls.running = running;
        for (int i = 0; i < route.length; i += 2) {
            Vec goal = new Vec(route[i], route[i + 1]);
            playUntil(() ->
                    controls.heading.set(goal).addScaled(match().here(), -1).length() < 0.1
                            || match().outcome() != Outcome.OPEN);
        }
        controls.heading.set(0, 0);
    }
}
