package dev.vigil.defaults;

import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.bt.BehaviorTree.restartOnChange;
import static dev.vigil.defaults.Yard.CLUE;
import static dev.vigil.defaults.Yard.TARGET;
import static dev.vigil.perception.Hearing.HEARD;
import static dev.vigil.perception.Tracking.TARGET_ACQUIRED;
import static dev.vigil.perception.Tracking.TARGET_LOST;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Move;
import dev.vigil.movement.Route;
import dev.vigil.perception.Alert;
import dev.vigil.perception.Sight;
import dev.vigil.perception.Tracking;
import dev.vigil.statetree.StateTree;

/** The state trees of the manual's guards, to be added to a tree that may have other states already. */
enum ManualGuards {
    TUTORIAL("patrol") {
        @Override
        StateTree.Builder<Object> addTo(StateTree.Builder<Object> tree) {
            return tree.evaluator(Tracking.target(TARGET))
                    .state("patrol", s -> s.run(PATROL).on(TARGET_ACQUIRED).goTo("chase"))
                    .state(
                            "chase",
                            s -> s.run(Move.chase(TARGET)).on(TARGET_LOST).goTo("patrol"));
        }
    },
    README("patrol") {
        @Override
        StateTree.Builder<Object> addTo(StateTree.Builder<Object> tree) {
            return tree.evaluator(Tracking.target(TARGET).clue(CLUE))
                    .state("patrol", s -> s.run(PATROL).on(HEARD).goTo("search"))
                    .state(
                            "search",
                            s -> s.run(restartOnChange(CLUE, SEARCH)).after(20).goTo("patrol"))
                    .state("chase", s -> s.run(Move.chase(TARGET)).onFailure().goTo("wait"))
                    .state(
                            "wait",
                            s -> s.background(LURK).when(Move.reachable(TARGET)).goTo("chase"))
                    .on(TARGET_LOST)
                    .goTo("search")
                    .on(TARGET_ACQUIRED)
                    .goTo("chase");
        }
    },
    STEALTH("post") {
        @Override
        StateTree.Builder<Object> addTo(StateTree.Builder<Object> tree) {
            return tree.evaluator(Tracking.target(TARGET).clue(CLUE))
                    .state(
                            "calm",
                            calm -> calm.on(Sight.SUSPECTED)
                                    .goTo("suspicious")
                                    .on(HEARD)
                                    .restart()
                                    .goTo("search")
                                    .state("post", s -> s.background(Move.home()))
                                    .state("search", s -> s.run(SEARCH)))
                    .state(
                            "suspicious",
                            s -> s.background(Move.face(CLUE))
                                    .on(Sight.CLEARED)
                                    .goTo("post")
                                    .on(HEARD)
                                    .goTo("search"))
                    .state(
                            "chase",
                            s -> s.background(Alert.within(20).after(0.5).about(TARGET))
                                    .background(LURK))
                    .on(TARGET_ACQUIRED)
                    .goTo("chase")
                    .on(TARGET_LOST)
                    .goTo("search");
        }
    },
    MOVEMENT("chase") {
        @Override
        StateTree.Builder<Object> addTo(StateTree.Builder<Object> tree) {
            return tree.evaluator(Tracking.target(TARGET))
                    .state("chase", s -> s.run(Move.chase(TARGET)).onFailure().goTo("wait"))
                    .state(
                            "wait",
                            s -> s.background(LURK).when(Move.reachable(TARGET)).goTo("chase"));
        }
    };

    static final Behavior<Object> LURK = Move.facing(TARGET, Move.chase(TARGET).asNearAsPossible());

    private static final Behavior<Object> PATROL = Move.along(Route.loop(new Vec(10, 10), new Vec(10, 12)));
    private static final Behavior<Object> SEARCH = sequence(Move.to(CLUE), Move.lookAround(3));

    /** The state that it starts in. */
    final String first;

    ManualGuards(String first) {
        this.first = first;
    }

    abstract StateTree.Builder<Object> addTo(StateTree.Builder<Object> tree);

    Behavior<Object> alone() {
        return addTo(StateTree.named("guard")).build();
    }
}
