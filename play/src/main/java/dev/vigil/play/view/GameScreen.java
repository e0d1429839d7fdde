package dev.vigil.play.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.utils.Disposable;
import dev.vigil.agent.Agent;
import dev.vigil.agent.Vec;
import dev.vigil.movement.GridMap;
import dev.vigil.play.game.Match;
import dev.vigil.play.game.Outcome;
import dev.vigil.play.game.Sitting;

/** One frame: read the devices, advance the game, paint it. */
final class GameScreen implements Disposable {
    private final Canvas canvas = new Canvas();
    private final Picker picker = new Picker();
    private final Sitting sitting;
    private final Devices devices;

    GameScreen(Sitting sitting) {
        this.sitting = sitting;
        devices = new Devices(sitting);
        Gdx.input.setInputProcessor(devices);
    }

    void frame() {
        int width = Gdx.graphics.getWidth();
        int height = Gdx.graphics.getHeight();
        // A window that is minimized can have no size.
        if (width == 0 || height == 0) {
            return;
        }
        GridMap map = sitting.match().grid().map();
        Layout layout = Layout.of(width, height, map.width(), map.height());
        devices.poll(layout);
        sitting.advance(Gdx.graphics.getDeltaTime());

        Match match = sitting.match();
        MatchView view = MatchView.of(match);
        Agent<?> inspected = picker.pick(match.world(), sitting.controls().aim);
        canvas.begin(layout);
        view.paintMap(canvas, sitting.controls());
        for (int corner = 0; inspected != null && corner < 4; corner++) {
            canvas.arc(
                    inspected.actor().position(new Vec()), 0.6, 0.06, corner * Math.PI / 2 + 0.45, 0.67, Palette.TEXT);
        }
        if (match.outcome() == Outcome.OPEN) {
            Figures.flashes(canvas, match);
        }
        canvas.clearAround(map.width(), map.height());
        if (devices.wantsDebugDrawing()) {
            canvas.debug(match.world());
        }
        new Hud(canvas, layout, sitting, view, devices.isWaiting()).paint(inspected);
        canvas.end();
    }

    @Override
    public void dispose() {
        canvas.dispose();
    }
}
