package dev.vigil.examples.stage;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;

import dev.vigil.agent.AiActor;
import dev.vigil.examples.stage.Part.Kind;
import dev.vigil.examples.stage.Part.Step;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Listens to a world's trace, and tells what happened and why. Of a large cast it follows the player and the one agent
 * that kept to the plot longest, and counts the rest.
 */
public final class Story implements Narrator {
    private static final int SMALL_CAST = 4;
    private static final int MAX_LINES = 32;

    private final Plot plot;
    private final int maxLines;
    private final Map<AiActor, Part> parts = new LinkedHashMap<>();
    private long records;

    /** Follows one agent with a state tree, and so leaves the others at full speed. */
    public Story(Role only, Plot plot, int maxLines) {
        this.plot = plot;
        this.maxLines = maxLines;
        Part part = new Part(only, Set.of());
        parts.put(only.actor(), part);
        Objects.requireNonNull(only.actor().agent()).trace(record -> part.note(record, records++));
    }

    public Story(Scene scene) {
        maxLines = MAX_LINES;
        plot = scene.plot();
        scene.cast().forEach(role -> parts.put(role.actor(), new Part(role, scene.leaves())));
        Branches.trace(scene, record -> {
            Part part = parts.get(record.actor());
            if (part != null) {
                part.note(record, records++);
            }
        });
    }

    /** In the order of the cast. */
    List<Part> parts() {
        return List.copyOf(parts.values());
    }

    @Override
    public List<String> lines() {
        boolean small = parts.size() <= SMALL_CAST;
        Part lead = lead();
        List<Part> told = parts().stream()
                .filter(part -> small || part.equals(lead) || part.role.isPlayer())
                .toList();
        long end = small ? Long.MAX_VALUE : endOfPlot(lead);
        List<Step> steps = told.stream()
                .flatMap(part -> part.steps.stream())
                .filter(step -> step.order() <= end)
                .sorted(comparingLong(Step::order))
                .limit(maxLines)
                .toList();
        List<String> lines = table(steps);
        long untold = told.stream().mapToLong(part -> part.stepCount).sum() - steps.size();
        if (untold > 0) {
            lines.add("The story goes on for " + untold + (untold == 1 ? " more step." : " more steps."));
        }
        if (!small) {
            lines.addAll(
                    tally(parts().stream().filter(part -> !told.contains(part)).toList()));
        }
        return lines;
    }

    private Part lead() {
        return Collections.max(
                parts(),
                comparingInt((Part part) -> part.role.isPlayer() ? -1 : plot.progress(part.states()))
                        .thenComparing(part -> !part.steps.isEmpty()));
    }

    private long endOfPlot(Part lead) {
        int length = plot.states().size();
        return plot.progress(lead.states()) < length
                ? Long.MAX_VALUE
                : lead.changesOfState().get(length - 1).order();
    }

    private static List<String> table(List<Step> steps) {
        StoryTable table = new StoryTable();
        for (Step step : steps) {
            if (step.kind() == Kind.STATE) {
                table.addState(step.time(), step.who(), step.what(), step.why());
            } else {
                table.addDetail(step.time(), step.who(), step.what(), step.why());
            }
        }
        return table.lines();
    }

    private static List<String> tally(List<Part> others) {
        Map<String, Integer> visitors = new LinkedHashMap<>();
        others.forEach(part -> part.everVisited.forEach(state -> visitors.merge(state, 1, Integer::sum)));
        String counts = visitors.entrySet().stream()
                .map(entry -> entry.getValue() + " went to " + entry.getKey())
                .collect(joining(", "));
        return counts.isEmpty() ? List.of() : List.of("Of the other " + others.size() + " agents, " + counts + ".");
    }
}
