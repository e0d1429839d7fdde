package dev.vigil.perception.internal.sense;

import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.SystemSetup;
import dev.vigil.perception.Sense;
import dev.vigil.perception.SenseListener;
import dev.vigil.perception.SenseProbe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** How the game has set perception up. It can do so before there is a world, and change it between updates. */
public final class SenseOptions {
    public static final int NO_CAP = Integer.MAX_VALUE;

    public final Occlusion level;
    public final Map<Sense, SenseProbe> probes = new HashMap<>();
    public @Nullable ToDoubleFunction<Sightline> wallLoss;
    public @Nullable ToDoubleFunction<Sightline> pathDistance;
    public int rayBudget = NO_CAP;
    public boolean sightAtThinkRate;

    /** Replaced and never changed, so that a listener may add or remove one. */
    SenseListener[] listeners = {};

    public SenseOptions(Occlusion level) {
        this.level = level;
    }

    public void listen(SenseListener listener) {
        listeners = Arrays.copyOf(listeners, listeners.length + 1);
        listeners[listeners.length - 1] = listener;
    }

    public void unlisten(SenseListener listener) {
        listeners = Arrays.stream(listeners).filter(l -> !l.equals(listener)).toArray(SenseListener[]::new);
    }

    public void declareTo(SystemSetup setup) {
        setup.uses("level", level);
        setup.uses("wallLoss", wallLoss);
        setup.uses("pathDistance", pathDistance);
        setup.setting("rayBudget", rayBudget == NO_CAP ? "unlimited" : rayBudget);
        setup.setting("sightAtThinkRate", sightAtThinkRate);
        List<Sense> probed = new ArrayList<>(probes.keySet());
        probed.sort(Comparator.comparing(Sense::name));
        setup.setting("list of probes", probed.toString());
        probed.forEach(sense -> setup.setting("probe for " + sense, probes.get(sense)));
    }
}
