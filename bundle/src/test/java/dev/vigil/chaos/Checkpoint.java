package dev.vigil.chaos;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.RestoreReport;
import dev.vigil.agent.WorldListener;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A saved game: the world's snapshot, and what the game keeps beside it. */
final class Checkpoint {
    private final Stage stage;
    private final byte[] snapshot;
    private final RestoreOptions options = new RestoreOptions();
    private final List<Runnable> gameState = new ArrayList<>();

    Checkpoint(Stage stage, Repertoire repertoire, Runs runs) {
        this.stage = stage;
        snapshot = stage.world.save();
        gameState.add(runs.save());
        gameState.add(repertoire.animations::clear);
        Map<Long, Pawn> walkers = new HashMap<>();
        Map<Long, Pawn> carts = new HashMap<>();
        for (AiActor actor : stage.world.actors()) {
            if (actor.pawn() instanceof Pawn pawn) {
                (pawn instanceof Pawn.Cart ? carts : walkers).put(actor.id(), pawn);
                gameState.add(pawn.save());
            }
        }
        options.pawns(stage.walked, walkers::get).pawns(stage.steered, carts::get);
        repertoire.all.forEach(options::behaviors);
    }

    RestoreReport restore() {
        // A refused snapshot leaves the world as it was, so the game goes back only once it has been accepted.
        WorldListener goBack = new WorldListener() {
            @Override
            public void updated(Throwable failure) {}

            @Override
            public void restoring() {
                gameState.forEach(Runnable::run);
            }
        };
        stage.world.listen(goBack);
        try {
            return stage.world.restore(snapshot, options);
        } finally {
            stage.world.unlisten(goBack);
        }
    }
}
