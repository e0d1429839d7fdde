package dev.vigil.examples.stealth;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Move;
import dev.vigil.movement.Walk;

/**
 * The player's stand-in. It does only what a player could, by the clock and in the coordinates of the {@link Yard}, and
 * knows nothing of the others. Cues are whole quarters of a second, on which updates fall at 20, 60 and 144 Hz.
 */
final class Script {
    /** After this it begins again. */
    static final double SECONDS = 85;

    private final Game game;
    private final Yard yard;

    private Script(Game game, Yard yard) {
        this.game = game;
        this.yard = yard;
    }

    static void possess(Game game, Yard yard) {
        game.intruder().possess(new Script(game, yard).behavior(), Walk.speed(Game.SNEAK_SPEED));
    }

    private Behavior<Object> behavior() {
        return named(
                "intruder",
                sequence(
                        act("sneak behind the guard", at(0.25), sneak(0, 4), at(2.5), sneak(3, 5)),
                        act("throw a stone", at(5), throwStone(4, 0), sneak(8, 4)),
                        act("peep out", at(12), sneak(8, 3), at(13), sneak(8, 4), at(14), sneak(7, 4)),
                        act("run in the grass", at(16), run(5, 4), at(16.5), sneak(8, 6), at(22), sneak(8, 4)),
                        act("linger", at(24), sneak(8, 3)),
                        act("use the ladder", at(27), climb(), at(31), climb()),
                        act("escape", at(31.5), run(6, 6), at(32.25), sneak(3, 6)),
                        act("come close", at(40), sneak(4, 4), at(43), sneak(4, 3)),
                        act("escape again", at(43.75), run(8, 5), at(44.75), sneak(10, 6)),
                        act("startle the civilian", at(51), sneak(11, 6), at(52), sneak(11, 7), at(53), sneak(11, 6)),
                        act("pass the dog", at(55), sneak(12, 5)),
                        act("get away", at(62), run(6, 6), at(63.5), sneak(3, 6)),
                        act("go back", at(78), sneak(0, 5), sneak(0, 1))));
    }

    @SafeVarargs
    @SuppressWarnings("varargs") // The array goes only to another safe method.
    private static Behavior<Object> act(String name, Behavior<Object>... steps) {
        return named(name, sequence(steps));
    }

    private static Behavior<Object> at(double seconds) {
        return new Cue(seconds, SECONDS);
    }

    private Behavior<Object> sneak(int x, int y) {
        return Move.to(yard.point(x, y));
    }

    private Behavior<Object> run(int x, int y) {
        return Move.to(yard.point(x, y)).speed(Game.RUN_SPEED);
    }

    private Behavior<Object> throwStone(int x, int y) {
        Vec landing = yard.point(x, y);
        return action("throw", context -> game.throwStone(landing));
    }

    private Behavior<Object> climb() {
        return action("climb", context -> game.climb());
    }
}
