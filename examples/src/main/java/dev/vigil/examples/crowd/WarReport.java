package dev.vigil.examples.crowd;

import static java.util.stream.Collectors.joining;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Profiler;
import dev.vigil.combat.Combat;
import dev.vigil.combat.CombatListener;
import dev.vigil.combat.Hit;
import dev.vigil.examples.stage.Narrator;
import dev.vigil.examples.stage.Scene;
import dev.vigil.examples.stage.Story;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One trooper's story, the state of the war, and what its updates cost. Tracing all of them would add to that cost. */
final class WarReport implements Narrator {
    private static final List<String> STATES =
            List.of("patrol", "investigate", "chase", "fight", "staggered", "down", "fallen");
    private static final int STORY_LINES = 12;

    /** In the first updates the JVM is still compiling, and everyone wants a first path. */
    private static final int WARM_UP = 300;

    private final AiWorld world;
    private final Story story;
    private final Profiler profiler;
    private String coldFigures = "";
    private long updates;
    private long hits;
    private long deaths;

    WarReport(Scene scene) {
        world = scene.world();
        story = new Story(scene.cast().get(0), scene.plot(), STORY_LINES);
        profiler = Profiler.start(world, System::nanoTime);
        world.listen(failure -> {
            if (++updates == WARM_UP) {
                coldFigures = profiler.toString();
                profiler.reset();
            }
        });
        world.system(Combat.class).listen(new CombatListener() {
            @Override
            public void hit(Hit hit) {
                hits++;
            }

            @Override
            public void died(AiActor fighter, @Nullable AiActor killer) {
                deaths++;
            }
        });
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>(story.lines());
        lines.add("");
        lines.add("Blows landed: " + hits + ". Deaths: " + deaths + ". Troopers in each state now: " + census() + ".");
        lines.add("");
        lines.add(updates > WARM_UP ? "After " + WARM_UP + " updates of warming up:" : "While still warming up:");
        lines.addAll(
                (updates == WARM_UP ? coldFigures : profiler.toString()).lines().toList());
        return lines;
    }

    private String census() {
        return STATES.stream().map(state -> state + " " + count(state)).collect(joining(", "));
    }

    private long count(String state) {
        return world.agents().stream().filter(agent -> agent.isRunning(state)).count();
    }
}
