package dev.vigil.agent;

import dev.vigil.agent.internal.run.Program;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.world.World;
import java.util.List;

/**
 * An immutable definition of something to do, shared by every agent that runs it. A state tree, a move and a wait are
 * all behaviors, and each runs wherever one is accepted.
 *
 * <p>For a leaf, see {@link Behaviors#task}, {@link Behaviors#perAgent} and {@link SharedTask}. Extend this class
 * directly for a node that has children or watches conditions.
 *
 * @param <P> the class of pawn that it needs; {@code Object} if any will do
 */
public abstract class Behavior<P> {
    private final String name;

    /** @param name shown in paths and explanations; snapshots find a top behavior by it */
    protected Behavior(String name) {
        this.name = Require.name("a behavior's name", name);
    }

    public final String name() {
        return name;
    }

    /**
     * Declares this node's children, conditions and slots, and returns the task that runs it for every agent. Called
     * once for each place where the behavior appears, in each world that runs it, and whenever it is checked.
     */
    protected abstract Task<P> assemble(Assembly<P> assembly);

    /**
     * Checks this behavior and everything in it, and returns what is suspicious but allowed.
     *
     * @throws BehaviorException with every mistake, if there is any
     */
    public final List<Finding> check() {
        return layOut().findings;
    }

    /**
     * Works out the shape of this behavior and everything in it, and returns its top node.
     *
     * @throws BehaviorException with every mistake, if there is any
     */
    public final NodeOutline outline() {
        return OutlineBuilder.of(layOut().root);
    }

    private Program layOut() {
        return new Program(((World) AiWorld.builder(Space.XY).build()).run, this);
    }

    @Override
    public String toString() {
        return name;
    }
}
