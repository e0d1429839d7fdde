package dev.vigil.chaos;

import dev.vigil.agent.AiRandom;
import dev.vigil.agent.Vec;
import java.util.List;

/** The game's seeded choices. */
final class Dice {
    AiRandom random;

    Dice(long seed) {
        random = new AiRandom(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int chances) {
        return below(chances) == 0;
    }

    <T> T pick(List<T> options) {
        return options.get(below(options.size()));
    }

    <T> T pick(T[] options) {
        return options[below(options.length)];
    }

    /** Anywhere on the map, walls included. */
    Vec point() {
        return new Vec(random.between(0, Stage.MAP.width()), random.between(0, Stage.MAP.height()));
    }

    Vec direction() {
        return new Vec(random.between(-1, 1), random.between(-1, 1));
    }
}
