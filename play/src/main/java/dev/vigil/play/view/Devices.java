package dev.vigil.play.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import dev.vigil.play.game.Action;
import dev.vigil.play.game.Controls;
import dev.vigil.play.game.Sitting;

/** The keyboard and the mouse. Presses come as events, so that none is lost in a slow frame. */
final class Devices extends InputAdapter {
    private final Sitting sitting;
    private boolean debugging;
    private boolean waiting = true;

    /** Pauses the game until the player first acts, which leaves time to read the controls. */
    Devices(Sitting sitting) {
        this.sitting = sitting;
        sitting.togglePause();
    }

    boolean isWaiting() {
        return waiting;
    }

    private void begin() {
        if (waiting && sitting.isPaused()) {
            sitting.togglePause();
        }
        waiting = false;
    }

    boolean wantsDebugDrawing() {
        return debugging;
    }

    /** Reads what is held, once a frame. */
    void poll(Layout layout) {
        Controls controls = sitting.controls();
        controls.heading.set(
                held(Keys.D, Keys.RIGHT) - held(Keys.A, Keys.LEFT), held(Keys.S, Keys.DOWN) - held(Keys.W, Keys.UP));
        if (controls.heading.length() > 0 || !sitting.isPaused()) {
            begin();
        }
        controls.running = held(Keys.SHIFT_LEFT, Keys.SHIFT_RIGHT) > 0;
        layout.toWorld(Gdx.input.getX(), Gdx.input.getY(), controls.aim);
        if (Gdx.input.isButtonPressed(Buttons.LEFT)) {
            controls.press(Action.CUT);
        }
    }

    private static int held(int key, int otherKey) {
        return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyPressed(otherKey) ? 1 : 0;
    }

    @Override
    public boolean keyDown(int key) {
        switch (key) {
            case Keys.E -> press(Action.CLIMB, Action.SMASH);
            case Keys.SPACE -> press(Action.DODGE);
            case Keys.P -> sitting.togglePause();
            case Keys.F5 -> sitting.quickSave();
            case Keys.F9 -> sitting.quickLoad();
            case Keys.R -> sitting.restart();
            case Keys.TAB -> debugging = !debugging;
            case Keys.ESCAPE -> Gdx.app.exit();
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean touchDown(int x, int y, int pointer, int button) {
        if (button == Buttons.LEFT) {
            press(Action.THROW, Action.CUT);
        } else if (button == Buttons.RIGHT) {
            press(Action.BLOCK);
        }
        return true;
    }

    private void press(Action... actions) {
        begin();
        for (Action action : actions) {
            sitting.controls().press(action);
        }
    }
}
