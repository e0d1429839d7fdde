package dev.vigil.agent;

import dev.vigil.agent.internal.run.Node;
import dev.vigil.agent.internal.run.NodeInfo;
import dev.vigil.agent.internal.run.Program;
import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.agent.internal.util.Require;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Where a {@link Behavior} declares what its node needs. It is valid only during {@link Behavior#assemble}. */
public final class Assembly<P> {
    private final Program program;
    private final Node node;

    Assembly(Node node) {
        this.program = node.program;
        this.node = node;
    }

    /** Declares slots that are zero at each {@code enter} and last until {@code exit}. */
    public Slots perRun() {
        return new Slots(node.runSlots);
    }

    /** Declares slots that last for as long as the agent has this behavior. */
    public Slots perAgent() {
        return new Slots(node.agentSlots);
    }

    /** Adds a child that may run beside the others. Children exit in the reverse of the order in which they are added. */
    public Child child(Behavior<? super P> behavior) {
        return alternatives(Collections.singletonList(behavior)).get(0);
    }

    /** Adds children of which at most one runs at a time, and which therefore share their memory. */
    public List<Child> alternatives(List<? extends Behavior<? super P>> behaviors) {
        requireOpen();
        Node[] group = new Node[behaviors.size()];
        for (int i = 0; i < group.length; i++) {
            group[i] = program.assemble(Require.notNull("a child of " + node.name, behaviors.get(i)), node);
        }
        node.groups.add(group);
        return Collections.unmodifiableList(Arrays.asList(group));
    }

    /**
     * Lets the guards in a child abort the lower priorities of a selector above this node, which then enters this node.
     * Call it for each child that this node tries when it is entered. A node with only one child need not.
     */
    public void exposeGuards(Child child) {
        exposeGuards(child, context -> true);
    }

    /**
     * As {@link #exposeGuards(Child)}, for a child that this node tries only at times.
     *
     * @param wouldRun whether this node would try the child if it were entered now. It is asked while the node is not
     *     running, so it may read keys, checks and {@link #perAgent} slots, and must change nothing.
     */
    @SuppressWarnings("unchecked") // Possession checks that the behavior fits the pawn.
    public void exposeGuards(Child child, Predicate<TaskContext<P>> wouldRun) {
        requireOpen();
        Require.notNull("wouldRun", wouldRun);
        if (!(child instanceof Node own) || own.parent != node) {
            throw new IllegalArgumentException("'" + node.path() + "' can expose the guards of its own children only");
        }
        // A selector's saved state counts the guards that it watches.
        structure("exposes " + own.index);
        BooleanSupplier question = () -> wouldRun.test((TaskContext<P>) node.context);
        own.outline.exposure = () -> node.askWhileIdle(question);
    }

    public Check check(Condition<? super P> condition) {
        requireOpen();
        node.outline.rolls |= Require.notNull("condition", condition).rolls();
        return program.addCheck(node, Conditions.narrow(condition));
    }

    /** Binds a score to this node. The supplier gives 0 for anything that is not above 0. */
    @SuppressWarnings("unchecked") // Facts only ever give out the pawn.
    public DoubleSupplier score(Score<? super P> score) {
        Score<Object> bound = (Score<Object>) Require.notNull("score", score);
        program.settings.add(score);
        int lane = node.context.addLane();
        return () -> {
            int outer = node.context.beginLane(lane);
            try {
                double value = bound.score(node.context);
                return value > 0 ? Math.min(value, Double.MAX_VALUE) : 0;
            } catch (Throwable thrown) {
                node.think.errorOrigin.note(node, "its score", thrown);
                throw thrown;
            } finally {
                node.context.endLane(outer);
            }
        };
    }

    /** Names keys that the node reads, so that a clash of types shows when the behavior is built. */
    public void uses(Key... keys) {
        for (Key key : keys) {
            program.columnOf(node, key);
            program.settings.add(key);
        }
    }

    /** As {@link #uses}, for keys that the node writes. Checks of a behavior tree look at who writes what. */
    public void writes(Key... keys) {
        uses(keys);
        for (Key key : keys) {
            node.outline.writes.add(node.context.resolve(key));
        }
    }

    /** Refuses to run in a world that lacks this system. */
    public void requires(Class<? extends AiSystem> system) {
        program.requirements.putIfAbsent(system, node);
    }

    /**
     * Refuses an agent that fails a test, when it is possessed (after its traits are applied) or given this behavior.
     *
     * @param need completes "this node needs ...", with the fix
     */
    public void requires(Predicate<Agent<?>> test, String need) {
        program.needs.add(new Program.Need(node, Require.notNull("test", test), Require.notNull("need", need)));
    }

    /**
     * Adds to what identifies the behavior's structure, beyond its nodes' names, children and slots. An agent that was
     * saved with another structure restarts from the root. Give whatever the meaning of the slots depends on.
     */
    public void structure(String detail) {
        program.fingerprint = Hashing.fold(program.fingerprint, detail);
    }

    /**
     * Declares the values that tune this node. By them a restore tells behaviors of one name and structure apart, and notes a
     * change. Unlike a change of {@link #structure}, that restarts nobody. Each {@link #detail} that no such call follows counts too.
     *
     * @param values numbers, booleans, strings, enums, points, tags, factions, keys, conditions, and arrays or lists of those.
     *     Any other object, such as a lambda, can be compared only within one world.
     */
    public void settings(@Nullable Object... values) {
        node.outline.detailsInSettings = node.outline.details.size();
        program.settings.add(values);
    }

    /**
     * Says what sort of node this is, for its {@linkplain NodeOutline#kind outline}. By default it is a task, a decorator
     * or a composite, by the number of its children.
     */
    public void kind(String kind) {
        node.outline.declaredKind = Require.name("the kind of " + node.name, kind);
    }

    /** Adds a setting, in a few words, to the node's {@linkplain NodeOutline#detail outline}. */
    public void detail(String detail) {
        node.outline.details.add(Require.notNull("detail", detail));
    }

    /** Reports a mistake, with its fix. The build fails once every node has been looked at. */
    public void error(String message) {
        node.outline.error(message);
    }

    /** Reports something suspicious that does not stop the build. */
    public void finding(String message) {
        node.outline.finding(message);
    }

    private void requireOpen() {
        if (program.laidOut) {
            throw new IllegalStateException("declare children and conditions in assemble, not while the task runs");
        }
    }

    void adopt(Slots perRun, Slots perAgent) {
        node.runSlots = perRun.layout;
        node.agentSlots = perAgent.layout;
    }

    NodeInfo outline() {
        return node.outline;
    }

    void shield(long limit) {
        node.shieldLimit = limit;
    }
}
