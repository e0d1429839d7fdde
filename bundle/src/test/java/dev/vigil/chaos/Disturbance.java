package dev.vigil.chaos;

import dev.vigil.agent.AiRandom;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** What the game does to the world, between updates and from callbacks alike. */
enum Disturbance {
    SPAWN(8),
    REMOVE(2),
    POSSESS(12),
    RELEASE(1),
    TRANSFER(8),
    SWAP(2),
    INTERRUPT(1),
    FACTION(1),
    ATTITUDE(1),
    PAUSE(1),
    RESUME(12),
    THINK_RATE(2),
    SQUAD(1),
    KEY(2),
    EVENT(1),
    COMPLETE(6),
    DOOR(2),
    TELEPORT(3),
    PUSH(1),
    RETUNE(1),
    NOISE(1),
    CONCEAL(1),
    FORGET(1),
    TOKEN(2),
    CAPACITY(1),
    SECTOR(1),
    ABILITY(3),
    ANIMATE(6),
    HIT(1),
    HAZARD(2),
    KILL(1),
    REVIVE(12);

    private static final List<Disturbance> DECK = Arrays.stream(values())
            .flatMap(kind -> Collections.nCopies(kind.weight, kind).stream())
            .toList();

    // Those that need a rare state of things, or undo another, come up more often, so that the fight goes on.
    private final int weight;

    Disturbance(int weight) {
        this.weight = weight;
    }

    static Disturbance draw(AiRandom random) {
        return DECK.get(random.nextInt(DECK.size()));
    }
}
